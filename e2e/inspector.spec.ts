import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { friendsPage, friendsUrl, savedFriendsPage, writeFiles } from '../core/intake/testing/files.ts';
import { expectAccessible, expectAccessibleInBothThemes } from './support/accessibility.ts';
import { expectAround, inspectAddress, inspectFile, marks } from './support/inspector.ts';
import { createProject, goToScreen } from './support/projects.ts';
import { expect, test } from './support/sample.ts';

const FOAF = `@prefix foaf: <http://xmlns.com/foaf/0.1/> . @base <https://radio.example/foaf.ttl> .
  <#anna> a foaf:Person ; foaf:name "Άννα Κύμα" .${'\n'.repeat(200)}<#anna> foaf:based_near "Χανιά" .`;

async function openImported({ parea, home, openApp }, files) {
  const project = join(home, 'project');
  expect(await parea.run(['import', ...(await writeFiles(home, files)), '--project', project])).toMatchObject({
    code: 0,
  });
  return openApp(project);
}

async function inspectSampleList(page) {
  await goToScreen(page, 'Inspector');
  await inspectAddress(page, 'oreivates.example/friends.php?u=2');
  await expect(page.getByRole('heading', { name: /These are friends of/ })).toBeVisible();
}

test("a sample page is outlined in its columns' colours, with the reasons, and styled on request", async ({
  sampleApp: page,
}) => {
  await inspectSampleList(page);
  await expect(page.getByRole('main').locator('rt').first()).toHaveText('ορειβάτες');
  await expect(page.getByRole('listitem').filter({ hasText: 'Links look like profiles' }).first()).toContainText(
    /for.*member\.php/,
  );
  await expect(marks(page, 'region')).toHaveText('1 · Friends · 10 records');
  await expect(marks(page, 'record')).toHaveCount(10);
  await expect(page.getByRole('complementary')).toContainText(/Parea found 10 friends of .+ here, going by this: \w/);
  const fifth = page.frameLocator('iframe').locator('td a').nth(4);
  const fitted = (await fifth.boundingBox()).width;
  await page.getByRole('button', { name: 'Zoom in' }).press('Enter');
  await expect.poll(async () => (await fifth.boundingBox()).width).toBeGreaterThan(1.1 * fitted);
  await page.getByRole('button', { name: 'Fit what was found' }).press('Enter');
  await expect(fifth).toBeInViewport();
  const colours = await marks(page, 'cell').evaluateAll((cells) =>
    cells.map((cell) => `${cell.dataset.column} ${getComputedStyle(cell).borderColor}`),
  );
  expect(new Set(colours).size).toBe(5);
  expect(new Set(colours.map((colour) => colour.slice(2))).size).toBe(5);

  const frame = page.frameLocator('iframe');
  await page.getByRole('button', { name: 'Show styles and pictures' }).click();
  await expect(frame.locator('td img').last()).toHaveAttribute('src', /^data:image\/svg\+xml;base64/);
  await expectAccessible(page);
});

test('page, table and tree light each other up; the table is saved; a page that cannot be read says why', async ({
  sampleApp: page,
}) => {
  await inspectSampleList(page);
  const frame = page.frameLocator('iframe');
  const nameOnPage = (row) => frame.locator('td a').nth(row);
  const nameInTable = (row) =>
    page
      .getByRole('grid')
      .locator(`[aria-rowindex="${row + 2}"] td`)
      .nth(1);
  await page.getByRole('switch', { name: 'Show the page’s pattern and structure' }).check();
  await page.getByRole('tab', { name: 'Structure' }).click();
  await nameInTable(1).hover();
  await expectAround(marks(page, 'spot'), nameOnPage(1));
  await expect(page.getByRole('treeitem', { selected: true })).toContainText(await nameOnPage(1).innerText());
  await nameOnPage(2).click();
  await expect(nameInTable(2)).toHaveAttribute('data-lit');
  await page.getByRole('treeitem', { name: await nameOnPage(1).innerText() }).hover();
  await expect(nameInTable(1)).toHaveAttribute('data-lit');
  await page.getByLabel('Address of a page').hover();
  await page.getByRole('grid').press('ArrowDown');
  await expectAround(marks(page, 'spot'), nameOnPage(3));
  await expectAccessibleInBothThemes(page);

  await page.getByRole('button', { name: 'Save as CSV' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('dialog').getByRole('button', { name: 'Save' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain(await nameOnPage(9).innerText());

  await inspectAddress(page, 'penies.example/radiofono');
  await expect(page.getByText('drawn in a browser')).toBeVisible({ timeout: 30_000 });
  await inspectAddress(page, 'oreivates.example/idiotiko/symvoulio.php');
  await expect(page.getByRole('alert')).toContainText('robots.txt');
});

test('the pattern shows what a record lacks, the overlay follows the threshold, and declared markup is marked', async ({
  app: page,
}) => {
  await createProject(page);
  await goToScreen(page, 'Inspector');
  const declared = '<p><a rel="me" href="https://blog.example/">my blog</a></p>';
  await inspectFile(
    page,
    'a.html',
    savedFriendsPage()
      .replace(/<li>(<img src="\/avatars\/13.*?)<span>.*?<\/span>/, '<li class="new">$1')
      .replace('</h1>', `</h1>${declared}`),
  );
  await expectAround(marks(page, 'declared'), page.frameLocator('iframe').getByText('my blog'));
  await page.getByRole('switch', { name: 'Show the page’s pattern and structure' }).check();
  await page.getByRole('tab', { name: 'Pattern' }).click();
  await page.frameLocator('iframe').getByText('Κώστας Νικολάου').click();
  await expect(page.getByRole('tabpanel')).toContainText(/Record 4 of 4.*missing/);
  await expectAccessibleInBothThemes(page);
  await page.getByRole('slider').press('End');
  await expect(marks(page, 'record')).toHaveCount(3);
  await page.getByRole('button', { name: 'Reset' }).click();
  await expect(marks(page, 'record')).toHaveCount(4);
});

test('a list whose friends are declared is not shown as giving nobody', async ({ app: page }) => {
  const links = ['Tides and ferries', 'A year of bread', 'Notes from the quarry'].map(
    (title, at) => `<li><a rel="friend" href="https://news.example/2024/0${at + 1}/story.html">${title}</a></li>`,
  );
  await createProject(page);
  await goToScreen(page, 'Inspector');
  await inspectFile(
    page,
    'notes.html',
    `<link rel="canonical" href="https://anna.example/"><h1>Notes</h1><ul>${links.join('')}</ul>`,
  );
  await page.frameLocator('iframe').getByText('A year of bread').click();
  await expect(marks(page, 'region')).toContainText('Declared people');
  await page.getByRole('tab', { name: 'Why' }).click();
  await expect(page.getByRole('heading', { name: 'The page declares these people' })).toBeVisible();
});

test('a correction says how many pages it changes, changes them, and is undone', async ({ parea, home, openApp }) => {
  const page = await openImported(
    { parea, home, openApp },
    Object.fromEntries([1, 2, 3].map((owner) => [`${owner}.html`, savedFriendsPage(owner)])),
  );
  const expectPeople = async (count) => {
    await goToScreen(page, 'People');
    await expect(page.getByRole('group', { name: 'Filters' })).toContainText(`${count} people`);
    await goToScreen(page, 'Inspector');
  };
  await expectPeople(15);
  await inspectAddress(page, friendsUrl(2));
  await page.getByRole('button', { name: 'These are' }).click();
  await page.getByRole('menuitem', { name: 'Followers' }).click();
  await expect(page.getByRole('dialog')).toContainText('This changes 3 stored pages of forum.example');
  await expectAccessibleInBothThemes(page);
  await page.getByRole('button', { name: 'Apply the correction' }).click();
  await expect(page.getByRole('heading', { name: /These people follow/ })).toBeVisible();

  await page.getByRole('button', { name: 'Not people' }).click();
  await page.getByRole('button', { name: 'Apply the correction' }).click();
  await expect(marks(page, 'region')).toContainText('Not people');
  await expectPeople(3);
  await page.getByRole('banner').getByRole('button', { name: /^Undo/ }).click();
  await expect(marks(page, 'region')).toContainText('Followers');
  await expectPeople(15);

  await page.getByRole('button', { name: 'Extract everything again' }).click();
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Read 3 of 3 stored copies.');
});

test('evidence opens the stored page at its spot, and a file of data at its words', async ({
  parea,
  home,
  openApp,
}) => {
  const farDown = `<link rel="canonical" href="${friendsUrl()}"><style>h1 { margin-top: 3000px } ul { display: none }</style>`;
  const page = await openImported({ parea, home, openApp }, { 'a.html': friendsPage(1, farDown), 'foaf.ttl': FOAF });
  const openEvidence = async (name, value) => {
    await goToScreen(page, 'People');
    await page.getByRole('table').getByRole('button', { name }).click();
    await page
      .getByRole('region', { name })
      .getByRole('definition')
      .filter({ hasText: value })
      .getByRole('button')
      .first()
      .click();
  };
  await openEvidence('Ελένη Δημητρίου', 'Ελένη Δημητρίου');
  await expect(page.getByRole('note', { name: 'Evidence' })).toContainText(
    /“Page layout” from the page as it was on \d+ \w+ 20\d\d/,
  );
  const name = page.frameLocator('iframe').getByText('Ελένη Δημητρίου');
  await expect(name).toBeInViewport();
  await expectAround(marks(page, 'spot'), name);

  await openEvidence('Άννα Κύμα', 'Χανιά');
  await expect(page.getByRole('note', { name: 'Evidence' })).toContainText('“FOAF”');
  await expect(page.getByRole('main').locator('mark')).toHaveText('Χανιά');
  await expect(page.getByRole('main').locator('mark')).toBeInViewport();
  await expectAccessibleInBothThemes(page);
});
