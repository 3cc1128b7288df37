import { join } from 'node:path';
import { account, profile, storeAll } from '../core/network/testing/claims.ts';
import { writeLargeProject } from '../core/network/testing/large-project.ts';
import { Project } from '../core/store/project.ts';
import { expectAccessible, expectAccessibleInBothThemes } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { goToScreen } from './support/projects.ts';

const [MARCH, APRIL] = [Date.UTC(2026, 2, 1), Date.UTC(2026, 3, 1)];
const anna = account('https://forum.example/meli/anna', { name: 'Άννα Κύμα', location: 'Χανιά' });
const annasBlog = account('https://kairos.example/', { name: 'Anna K.' });
const giorgos = account('https://forum.example/meli/giorgos', { name: 'Γιώργος Φάρος' });
const namesake = account('https://radio.example/gf', { name: 'Giorgos Faros' });
const zoe = account('https://forum.example/meli/zoe', { name: '<b>Ζωή</b>' });
const petros = account('https://forum.example/meli/petros', { name: 'Πέτρος Άμμος' });
const hidden = { account: giorgos.key, relation: 'friends', total: 40, next: null, hidden: true };
const PAGES = [
  profile(anna, { friends: [giorgos, petros], at: MARCH }),
  profile(annasBlog, { same: [anna.key], at: MARCH }),
  profile(giorgos, { lists: [hidden], at: MARCH }),
  profile(namesake, { accounts: [namesake, anna], at: MARCH }),
  profile(anna, { friends: [giorgos, zoe], same: [annasBlog.key], at: APRIL }),
];

async function writeProject(home) {
  const project = await Project.open(join(home, 'project'), { mode: 'create' });
  await storeAll(project, PAGES);
  await project.close();
  return project.folder;
}

async function openPeople(openApp, folder) {
  const page = await openApp(folder);
  await goToScreen(page, 'People');
  return page;
}

const rowOf = (page, name) => page.getByRole('table').getByRole('button', { name });
const cardOf = (page, name) => page.getByRole('region', { name });

test('a person is found in Greeklish, and the card gives sources, accounts and coverage', async ({ openApp, home }) => {
  const page = await openPeople(openApp, await writeProject(home));
  await page.getByRole('searchbox').fill('anna kim');
  await expect(page.getByRole('main').getByRole('status')).toHaveText('1 of 4 people');
  await rowOf(page, 'Άννα Κύμα').click();
  const card = cardOf(page, 'Άννα Κύμα');
  await expect(card).toContainText('Each account points at the other.');
  await expect(card.getByRole('definition').filter({ hasText: 'Χανιά' })).toContainText('forum.example · FOAF');
  await expect(card.getByRole('link').first()).toHaveAttribute('href', anna.key);
  await expect(card.getByRole('button', { name: '<b>Ζωή</b>' })).toBeVisible();
  await expectAccessible(page);

  await card.getByRole('button', { name: 'Γιώργος Φάρος' }).click();
  await expect(cardOf(page, 'Γιώργος Φάρος')).toContainText('Hidden by the site, which counts 40');
  await page.getByRole('button', { name: 'friend', exact: true }).click();
  await expect(cardOf(page, 'Tie: friend')).toContainText('older version');
  await expectAccessibleInBothThemes(page);
  await page.getByRole('button', { name: 'Show on the page' }).first().click();
  await expect(page.getByRole('main', { name: 'Inspector' })).toContainText('1 Apr 2026');
  await goToScreen(page, 'People');
  await page.getByRole('button', { name: 'Reject this tie' }).click();
  await rowOf(page, 'Άννα Κύμα').click();
  await expect(card).toContainText('Outgoing 1');
});

test('decisions are made on the screen, and undone after a restart', async ({ parea, page, home, faults: _ }) => {
  const folder = await writeProject(home);
  const first = await parea.serve(['--project', folder]);
  await page.goto(first.address);
  await goToScreen(page, 'People');
  await rowOf(page, 'Giorgos Faros').click();
  await page.getByRole('button', { name: 'Actions' }).click();
  await page.getByRole('menuitem', { name: 'Add a tie…' }).click();
  await page.getByLabel('The other person').fill('faros');
  await expect(page.getByRole('option')).toHaveText([/^Γιώργος Φάρος/]);
  await page.getByLabel('The other person').fill('zwi');
  await page.getByRole('option', { name: 'Ζωή' }).click();
  await expectAccessibleInBothThemes(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Add' }).click();
  await expect(cardOf(page, 'Giorgos Faros')).toContainText('Added by hand');
  await page.getByLabel('Your note').fill('Ask him');
  await page.getByRole('checkbox', { name: 'Select Άννα Κύμα' }).click();
  await cardOf(page, '2 people selected').getByPlaceholder('Add a tag').fill('πυρήνας');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('table').getByText('πυρήνας')).toHaveCount(2);

  await page.getByRole('tab', { name: 'Suggested merges' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('Their names sound the same, or they share a nickname.');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Yes, merge them' }).click();
  await expect(page.getByRole('heading', { name: 'Nothing to decide' })).toBeVisible();

  await page.goto('about:blank');
  await first.stop();
  await page.goto((await parea.serve(['--project', folder])).address);
  await goToScreen(page, 'People');
  await rowOf(page, 'Γιώργος Φάρος').click();
  await expect(page.getByLabel('Your note')).toHaveValue('Ask him');
  await expect(page.getByRole('main')).toContainText('Merged by you.');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(rowOf(page, 'Giorgos Faros')).toBeVisible();
  await rowOf(page, 'Άννα Κύμα').click();
  await cardOf(page, 'Άννα Κύμα').getByRole('button', { name: 'Split off' }).last().click();
  await expect(rowOf(page, 'Anna K.')).toBeVisible();
  await page.close();
});

test('the changes and the totals are shown, and stats prints the same', async ({ openApp, parea, home }) => {
  const folder = await writeProject(home);
  const page = await openPeople(openApp, folder);
  await page.getByRole('tab', { name: 'Changes' }).click();
  await expect(cardOf(page, 'Appeared')).toContainText('Άννα Κύμα → <b>Ζωή</b>');
  await expect(cardOf(page, 'Went')).toContainText('Άννα Κύμα → Πέτρος Άμμος');
  await expectAccessibleInBothThemes(page);
  await page.getByRole('tab', { name: 'Overview' }).click();
  await expect(page.getByRole('figure', { name: 'People' })).toContainText('4');
  await expectAccessibleInBothThemes(page);
  await page.getByRole('button', { name: 'radio.example' }).click();
  await expect(page.getByRole('main')).toContainText('1 of 4 people');

  const { stdout } = await parea.run(['stats', '--project', folder, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ pages: 4, people: 4, ties: 2, byMethod: [{ method: 'foaf', ties: 2 }] });
  expect((await parea.run(['stats', '--project', folder])).stdout).toMatch(/ 2 +3 +2 +forum\.example\n/);
});

test('a long table keeps few rows, and sorts, scrolls and selects them all', async ({ openApp, home }) => {
  await writeLargeProject(join(home, 'large'), { people: 1000 });
  const page = await openPeople(openApp, join(home, 'large'));
  await page.getByRole('button', { name: 'Name', exact: true }).click();
  await expect(page.locator('[aria-rowindex="2"]')).toContainText('Irene');
  await page.locator('[aria-rowindex="2"]').getByRole('button').click();
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('[aria-rowindex="3"]').getByRole('button')).toBeFocused();
  await page.mouse.wheel(0, 100_000);
  const last = page.locator('[aria-rowindex="1001"]');
  await expect(last).toContainText('Σοφία');
  expect(await page.getByRole('row').count()).toBeLessThan(60);
  await last.click({ modifiers: ['Shift'] });
  await expect(cardOf(page, '1,000 people selected')).toBeVisible();
});

test('the names keep their room beside a card, at any width of the window', async ({ openApp, home }) => {
  const page = await openPeople(openApp, await writeProject(home));
  await rowOf(page, 'Άννα Κύμα').click();
  await expect(cardOf(page, 'Άννα Κύμα')).toBeVisible();
  for (const width of [1280, 1440, 1600, 1920]) {
    await page.setViewportSize({ width, height: 720 });
    const heading = await page.getByRole('columnheader', { name: 'Name' }).boundingBox();
    expect(heading.width).toBeGreaterThan(180);
  }
});
