import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_DRAWN_PEOPLE } from '../core/model/graph/scene.ts';
import { account, profile, storeAll } from '../core/network/testing/claims.ts';
import { writeLargeProject } from '../core/network/testing/large-project.ts';
import { Project } from '../core/store/project.ts';
import { expectAccessible, expectAccessibleInBothThemes } from './support/accessibility.ts';
import { createProject, goToScreen } from './support/projects.ts';
import { expect, test } from './support/sample.ts';

const [MARCH, APRIL] = [Date.UTC(2026, 2, 1), Date.UTC(2026, 3, 1)];
const AWKWARD_NAME = '<b>Ζωή</b> & "co"';
const NAMES = ['Άννα Κύμα', 'Γιώργος Φάρος', AWKWARD_NAME, 'Πέτρος Άμμος', 'Ελένη Ρίζα', 'Νίκος Βράχος'];
const [anna, giorgos, zoe, petros, eleni, nikos] = NAMES.map((name, index) =>
  index < 3
    ? account(`https://forum.example/${index}`, { name })
    : account(`https://radio.example/${index}`, { name }, { method: 'depta' }),
);
/** Two triangles, joined by Zoe's tie to Petros. Anna no longer lists Nikos. */
const PAGES = [
  profile(anna, { friends: [giorgos, nikos], at: MARCH }),
  profile(anna, { friends: [giorgos], at: APRIL }),
  profile(giorgos, { friends: [zoe], at: APRIL }),
  profile(zoe, { friends: [anna, petros], at: APRIL }),
  profile(petros, { friends: [eleni], kind: 'follows', at: APRIL }),
  profile(eleni, { friends: [nikos], kind: 'follows', at: APRIL }),
  profile(nikos, { friends: [petros], kind: 'follows', at: APRIL }),
];

const expectDots = (page, count) => expect(page.locator('[data-dots]')).toHaveAttribute('data-dots', String(count));
const click = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' }).click();
const legendOf = (page) => page.getByRole('list', { name: 'Legend' });

async function openTriangles(openApp, home) {
  const project = await Project.open(join(home, 'project'), { mode: 'create' });
  await storeAll(project, PAGES);
  await project.close();
  const page = await openApp(project.folder);
  await goToScreen(page, 'Network');
  await expectDots(page, 6);
  return page;
}

async function pick(page, field, name) {
  await page.getByLabel(field).first().fill(name);
  await page.getByRole('option', { name }).click();
}

async function saveFigure(page, format, naming) {
  await click(page, 'Figure');
  await page.getByRole('radio', { name: format }).check();
  await page.getByRole('radio', { name: naming }).check();
  const download = page.waitForEvent('download');
  await click(page, 'Save');
  await expect(page.getByRole('dialog')).toBeHidden();
  return readFile(await (await download).path());
}

test('the sample’s bridge is found, and people named together are a layer', async ({ sampleApp: page }) => {
  await goToScreen(page, 'Network');
  await expectDots(page, 291);
  await page.getByRole('tab', { name: 'Measures' }).click();
  await page.getByLabel('Question').selectOption('Who bridges groups?');
  const ranking = page.getByRole('list', { name: 'Who bridges groups?' });
  await expect(ranking.getByRole('listitem').first()).toContainText('Μάνος Κουμαρίδης');
  await expect(legendOf(page)).not.toContainText('Named together');
  await click(page, 'Appearance');
  await page.getByRole('switch', { name: 'Named together' }).check();
  await expect(legendOf(page)).toContainText('Named together');
});

test('filters, gone ties and colours show in the counts and the legend', async ({ openApp, home }) => {
  const page = await openTriangles(openApp, home);
  const filters = page.getByRole('group', { name: 'Filters' });
  await expect(filters).toContainText('6 people · 7 ties');
  await expect(legendOf(page)).toContainText('Declared by a pageRead from a page’s layout');
  await click(page, 'Kind of tie');
  await page.getByRole('checkbox', { name: 'follows' }).check();
  await expect(filters).toContainText('3 of 6 people · 3 of 7 ties');
  await expectDots(page, 3);
  await expectAccessibleInBothThemes(page);
  await click(page, 'More filters');
  await click(page, 'Contacts');
  await page.getByLabel('Fewest contacts').fill('9');
  await expect(page.getByRole('heading', { name: 'The filters leave nobody to draw' })).toBeVisible();
  await filters.getByRole('button', { name: 'Clear the filters' }).click();

  await click(page, 'When seen');
  await page.getByRole('switch', { name: 'Show what has gone (0 people, 1 tie)' }).check();
  await expect(legendOf(page)).toContainText('Gone');
  await page.keyboard.press('Escape');
  await click(page, 'Appearance');
  await page.getByLabel('Colour by').selectOption('Site');
  await expect(legendOf(page)).toContainText('forum.exampleradio.example');
});

test('a neighbourhood grows by steps, and a path leads to the evidence of each tie', async ({ openApp, home }) => {
  const page = await openTriangles(openApp, home);
  // The other tests go without the map's animations.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await pick(page, 'Find a person', 'Άννα Κύμα');
  await click(page, 'Neighbourhood');
  await expectDots(page, 3);
  await click(page, 'One step further');
  await expectDots(page, 4);
  await click(page, 'Paths to…');
  await pick(page, 'Second person', 'Νίκος Βράχος');
  await expect(page.getByRole('tabpanel')).toContainText('1 shortest path of 3 steps');
  await expectAccessibleInBothThemes(page);
  await click(page, 'Select these people');
  await expect(page.getByRole('region', { name: /^4 people/ })).toBeVisible();
  await click(page, 'Close the card');
  await click(page, `Evidence: ${AWKWARD_NAME}, friend, Πέτρος Άμμος`);
  await click(page, 'Show on the page');
  await expect(page.getByRole('main', { name: 'Inspector' })).toBeVisible();
  await goToScreen(page, 'Network');
  await click(page, 'Reject this tie');
  await expect(page.getByRole('heading', { name: 'No path joins them' })).toBeVisible();
});

test('people are reached by keyboard, and a box of them is tagged', async ({ openApp, home }) => {
  const page = await openTriangles(openApp, home);
  const drawing = page.getByRole('application');
  await drawing.press('ArrowRight');
  await drawing.press('Enter');
  await expect(page.getByRole('region', { name: AWKWARD_NAME })).toBeVisible();
  await drawing.press('Escape');

  await click(page, /^Select with a box/);
  const { x, y, width, height } = await drawing.boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + width - 55, y + height - 5, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByRole('region', { name: /^6 people/ })).toBeVisible();
  await page.getByPlaceholder('Add a tag').fill('ομάδα έρευνας');
  await page.keyboard.press('Enter');
  await click(page, 'Appearance');
  await page.getByLabel('Colour by').selectOption('Tag');
  await expect(legendOf(page)).toContainText('Colour: Tagομάδα έρευναςSize');
});

test('a figure has its legend, and a pseudonymised one names nobody and no site', async ({ openApp, home }) => {
  const page = await openTriangles(openApp, home);
  await click(page, 'Appearance');
  await page.getByLabel('Colour by').selectOption('Site');
  const textsOf = (file) =>
    page.evaluate((svg) => {
      const figure = new DOMParser().parseFromString(svg, 'image/svg+xml');
      return Array.from(figure.querySelectorAll('text'), (text) => text.textContent);
    }, String(file));

  const named = await textsOf(await saveFigure(page, 'SVG', /^Names/));
  expect(named).toEqual(expect.arrayContaining([...NAMES, 'forum.example', 'Size: Contacts, up to 3']));
  const pseudonymised = await saveFigure(page, 'SVG', 'Pseudonyms');
  expect((await textsOf(pseudonymised)).filter((text) => /^P-[\dA-F]{8}$/.test(text))).toHaveLength(6);
  expect(String(pseudonymised)).not.toMatch(/\p{Script=Greek}|\.example/u);
  const png = await saveFigure(page, 'PNG', 'No names');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 3600]);
});

test('a large project opens on its groups, and one of them on its people', async ({ openApp, home }) => {
  await writeLargeProject(join(home, 'large'), { people: MAX_DRAWN_PEOPLE + 250, tiesEach: 4 });
  const page = await openApp(join(home, 'large'));
  await goToScreen(page, 'Network');
  await expect(page.getByText('2,750 people are too many to draw one by one')).toBeVisible();
  await expectDots(page, 11);
  await page.getByRole('application').press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'The part that is drawn' })).toContainText(/Group 1.*25\d people/);
  await click(page, 'Whole network');
  await expectDots(page, 11);
});

test('the screen is accessible', async ({ openApp, home }) => {
  const page = await openTriangles(openApp, home);
  await expectAccessibleInBothThemes(page);
  await page.getByRole('tab', { name: 'Measures' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('23% of the possible ties exist');
  await expectAccessible(page);
});

test('an empty project says where people come from', async ({ app: page }) => {
  await createProject(page);
  await goToScreen(page, 'Network');
  await click(page, 'Go to Harvest');
  await expect(page.getByRole('main', { name: 'Harvest' })).toBeVisible();
});
