import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { profile, storeAll } from '../core/network/testing/claims.ts';
import { member, post, talkPage } from '../core/network/testing/talk.ts';
import { Project } from '../core/store/project.ts';
import { expectAccessibleInBothThemes } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { goToScreen } from './support/projects.ts';

const [anna, vera, gina, dora, zoe] = ['Anna', 'Vera', 'Gina', 'Dora', 'Zoe'].map((name) => member(name));
const thread = (month, writers) =>
  talkPage(
    `/t/${month}`,
    writers.map((writer, at) => post(writer, `Post ${at} of ${month}`, `2024-${month}-1${at}`)),
    { opener: writers[0] },
  );
const PAGES = [
  thread('01', [anna, vera, gina, anna]),
  thread('03', [anna, vera, vera]),
  thread('04', [vera, dora]),
  profile(anna, { friends: [zoe] }),
];

async function openForum(openApp, home) {
  const project = await Project.open(join(home, 'project'), { mode: 'create' });
  await storeAll(project, PAGES);
  await project.close();
  const page = await openApp(project.folder);
  await goToScreen(page, 'Network');
  await expectDots(page, 5);
  return { page, timeline: page.getByRole('region', { name: 'Timeline' }) };
}

const expectDots = (page, count) => expect(page.locator('[data-dots]')).toHaveAttribute('data-dots', String(count));

test('a dragged period is followed by the map, the table and a dynamic export', async ({ openApp, home }) => {
  const { page, timeline } = await openForum(openApp, home);
  const { x, y, width } = await timeline.getByRole('img').boundingBox();
  await page.mouse.move(x + 0.6 * width, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 0.85 * width, y + 20, { steps: 3 });
  await page.mouse.up();
  await expect(timeline.getByRole('status')).toHaveText('Mar 2024 – Apr 2024');
  await expectDots(page, 3);
  await expect(timeline.getByRole('group')).toContainText(['No date: left out1 listed tie']);
  await timeline.getByLabel('Include').check();
  await expectDots(page, 4);

  await goToScreen(page, 'People');
  await expect(page.getByRole('button', { name: 'Period: Mar 2024 – Apr 2024' })).toBeVisible();
  await expect(page.locator('tbody tr:has(button)')).toHaveCount(4);
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByLabel('Month by month').check();
  const download = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click();
  const gexf = await readFile(await (await download).path(), 'utf8');
  expect(gexf).toContain('<attvalue for="weight" value="2" start="2024-03-01" end="2024-03-31"/>');
  expect(gexf).not.toContain('Gina');
});

test('periods are compared and played by keyboard', async ({ openApp, home }) => {
  const { page, timeline } = await openForum(openApp, home);
  await timeline.getByRole('button', { name: 'Compare' }).press('Enter');
  const list = (name) => page.getByRole('list', { name }).getByRole('listitem');
  await expect(list('Who came?')).toHaveText(['Dora0 → 1']);
  await expect(list('Who left?')).toHaveText(['Gina1 → 0']);
  await expect(list('Who rose?')).toHaveText(['Vera25% → 60%1 → 3']);
  await expectAccessibleInBothThemes(page);
  const start = timeline.getByRole('slider', { name: 'Start of the period' });
  await start.press('ArrowRight');
  await expect(list('Who left?')).toContainText(['Anna', 'Gina']);
  await page.reload();
  await expect(list('Who left?')).toContainText(['Anna', 'Gina']);
  await start.press('Escape');
  await expectDots(page, 5);

  await timeline.getByRole('button', { name: 'Play' }).press('Enter');
  await expect(timeline.getByRole('status')).toHaveText('Jan 2024');
  await expect(timeline.getByRole('status')).toHaveText('Apr 2024');
  await expectDots(page, 2);
  await expect(timeline.getByRole('button', { name: 'Play' })).toBeFocused();
});
