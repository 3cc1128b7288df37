import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expectAccessible, expectAccessibleInBothThemes, switchLanguage } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { closeProject, createProject } from './support/projects.ts';

const NAME = 'Παρέα της Κρήτης';

test('a new project is found again among the recent ones, and by its folder', async ({ app, home }) => {
  await createProject(app, NAME);
  expect(existsSync(join(home, 'projects', NAME, 'project.sqlite'))).toBe(true);
  await closeProject(app, NAME);
  await expectAccessible(app);

  await app.getByRole('region', { name: 'Recent projects' }).getByRole('button', { name: NAME }).click();
  await closeProject(app, NAME);

  await app.getByRole('button', { name: 'Open a project' }).click();
  const listed = app.getByRole('dialog').getByRole('button', { name: NAME });
  await expect(listed).toBeVisible();
  await expectAccessibleInBothThemes(app);
  await listed.click();
  await expect(app.getByRole('banner')).toContainText(NAME);
});

test('a name that cannot be used is explained in Greek, and a project goes where it is told', async ({ app, home }) => {
  await mkdir(join(home, 'Έρευνα'));
  await switchLanguage(app, 'el');
  await app.getByRole('button', { name: 'Νέο έργο' }).click();
  await app.getByLabel('Όνομα').fill('2024/25');
  await app.getByLabel('Όνομα').press('Enter');
  await expect(app.getByRole('alert')).toContainText('δεν μπορεί να έχει αυτό το όνομα');

  await app.getByLabel('Όνομα').fill('2024-25');
  await app.getByRole('button', { name: 'Αλλαγή…' }).click();
  await app.getByRole('button', { name: 'Έρευνα' }).click();
  await expect(app.getByLabel('Φάκελος', { exact: true })).toHaveValue(join(home, 'Έρευνα'));
  await app.getByRole('button', { name: 'Επιλογή αυτού του φακέλου' }).click();
  await app.getByRole('button', { name: 'Δημιουργία' }).click();
  await expect(app.getByRole('banner')).toContainText('2024-25');
  expect(existsSync(join(home, 'Έρευνα', '2024-25', 'project.sqlite'))).toBe(true);
});

test('the language and theme outlive a restart, and a page that loses Parea says so', async ({ parea, page }) => {
  const first = await parea.serve();
  await page.goto(first.address);
  await page.getByRole('button', { name: 'Language and theme' }).click();
  await page.getByRole('menuitemradio', { name: 'Dark' }).click();
  await expect(page.getByRole('menu')).toBeHidden();
  await switchLanguage(page, 'el');
  await first.stop();
  await expect(page.getByRole('alert')).toContainText('Το Parea δεν εκτελείται πια');

  await page.goto((await parea.serve()).address);
  await expect(page.getByRole('button', { name: 'Νέο έργο' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'dark');
});
