import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expectAccessible, expectAccessibleInBothThemes } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { createProject, goToScreen } from './support/projects.ts';

const TRIP = 'https://kypseli.example/ekdromi-sta-meteora';
const PAGES = [
  [TRIP, 'Εκδρομή στα Μετέωρα', 'Φτάσαμε στα Μετέωρα με μέλι &lt;img src=x&gt;\u001b[31m.'],
  [
    'https://eleni.example/',
    'Ελένη Ράπτη',
    `<a class="h-card" rel="me" href="/">Ελένη Ράπτη</a> Η θέα των Μετεώρων. <a href="${TRIP}">Η εκδρομή</a>
     <a rel="friend" href="https://nikos.example/">Νίκος Λάμπρου</a>`,
  ],
  ...Array.from({ length: 11 }, (_, at) => [`https://kypseli.example/syntages/${at}`, `Συνταγή ${at}`, 'Με μέλι.']),
];

async function importPages(parea, home) {
  const [saved, project] = [join(home, 'saved'), join(home, 'project')];
  await mkdir(saved);
  for (const [at, [url, title, body]] of PAGES.entries()) {
    const head = `<meta charset="utf-8"><title>${title}</title><link rel="canonical" href="${url}">`;
    await writeFile(join(saved, `${at}.html`), `<!doctype html><html lang="el">${head}<p>${body}`);
  }
  expect((await parea.run(['import', saved, '--project', project])).code).toBe(0);
  return project;
}

test('parea search prints results, with or without an index file, and writes nothing', async ({ parea, home }) => {
  const project = await importPages(parea, home);
  const search = (...args) => parea.run(['search', '--project', project, ...args]);
  const linesOf = ({ stdout }) =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  const found = linesOf(await search('--json', 'meteora'));
  expect(found.map(({ url }) => url)).toEqual([TRIP, 'https://eleni.example/']);
  expect(found[0]).toMatchObject({ title: 'Εκδρομή στα Μετέωρα', snippet: expect.stringContaining('Φτάσαμε') });
  expect(found[0].score).toBeGreaterThan(found[1].score);

  await rm(join(project, 'search.sqlite'));
  const files = await readdir(project);
  expect(linesOf(await search('--json', '--limit', '3', '--', '-meteora "μέλι'))).toHaveLength(3);
  const { stdout } = await search('meteora');
  expect(stdout).toContain('People: Ελένη Ράπτη, Νίκος Λάμπρου');
  expect(stdout).not.toContain('\u001b');
  expect(await readdir(project)).toEqual(files);
  expect((await search('--limit', 'many', 'x')).code).toBe(2);
});

test('the Pages screen searches as one types, filters, and leads to pages and people', async ({
  parea,
  home,
  openApp,
}) => {
  const page = await openApp(await importPages(parea, home));
  await goToScreen(page, 'Pages');
  const screen = page.getByRole('main', { name: 'Pages' });
  const results = screen.getByRole('list', { name: 'Results' }).getByRole('listitem');
  await screen.getByRole('button', { name: 'Next results' }).click();
  await expect(results).toHaveCount(3);

  await screen.getByRole('searchbox').pressSequentially('mete');
  await expect(screen.getByRole('status')).toHaveText('2 results in 13 pages');
  await expect(results.locator('mark')).toHaveText(['Μετέωρα', 'Μετέωρα', 'Μετεώρων']);
  await expect(results.first()).toContainText('<img src=x>');
  await expect(results.first().locator('rt')).toContainText(['εκδρομή']);
  await expect(results.last().getByRole('button', { name: 'Νίκος Λάμπρου' })).toBeVisible();
  await expectAccessible(page);

  await screen.getByRole('tab', { name: 'Hubs and authorities' }).click();
  await expect(screen.getByRole('list', { name: 'Which pages point the way?' })).toContainText('Ελένη Ράπτη');

  await screen.getByRole('button', { name: 'Clear the search' }).click();
  await screen.getByRole('tab', { name: 'Top terms' }).click();
  const term = screen.getByRole('region', { name: 'On all sites' }).getByRole('button', { name: 'συνταγές: 11 pages' });
  await expect(term).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await term.click();
  await expect(screen.getByRole('status')).toHaveText('11 results in 13 pages');

  await screen.getByRole('searchbox').fill('meteora "');
  await expect(screen.getByRole('heading', { name: 'No page matches' })).toBeVisible();
  await screen.getByRole('button', { name: 'Remove the filters' }).click();
  await screen.getByRole('button', { name: /^Pages with people/ }).click();
  await expect(results).toHaveCount(1);

  await results.getByRole('button', { name: 'Ελένη Ράπτη' }).first().click();
  await expect(page.getByRole('main', { name: 'Inspector' })).toContainText('Νίκος Λάμπρου');
  await goToScreen(page, 'Pages');
  await screen.getByRole('button', { name: 'Show these people in the network' }).click();
  await goToScreen(page, 'People');
  await expect(page.getByRole('main', { name: 'People' })).toContainText('2 people selected');
});

test('an empty project says where pages come from', async ({ app }) => {
  await createProject(app);
  await goToScreen(app, 'Pages');
  await expect(app.getByRole('heading', { name: 'No pages to search yet' })).toBeVisible();
  await app.getByRole('button', { name: 'Go to Harvest' }).click();
  await expect(app.getByRole('main', { name: 'Harvest' })).toBeVisible();
});
