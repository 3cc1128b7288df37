import { join } from 'node:path';
import { account, profile, storeAll } from '../core/network/testing/claims.ts';
import { Project } from '../core/store/project.ts';
import { expectAccessibleInBothThemes } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { goToScreen } from './support/projects.ts';

const NAMES = ['Anna Kyma', 'Petros Ammos', 'Zoe Faros'];

/** The same three friends on two sites. */
async function openPeople(openApp, home) {
  const project = await Project.open(join(home, 'project'), { mode: 'create' });
  for (const site of ['forum', 'radio']) {
    const all = NAMES.map((name, at) => account(`https://${site}.example/u/${at}`, { name }));
    await storeAll(
      project,
      all.map((one) => profile(one, { friends: all.filter((other) => other !== one) })),
    );
  }
  await project.close();
  const page = await openApp(project.folder);
  await goToScreen(page, 'People');
  return page;
}

/** The second click of a double click, after the first has had its effect. */
async function clickAgain(page) {
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test('merges and ties are decided many at once, and a double click decides once', async ({ openApp, home }) => {
  const page = await openPeople(openApp, home);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const status = page.getByRole('tabpanel').getByRole('status');
  const undo = page.getByRole('banner').getByRole('button', { name: /^Undo/ });
  await page.getByRole('tab', { name: 'Suggested merges' }).click();
  await button('Yes, merge them').click();
  await expect(status).toHaveText('1 of 2');
  await clickAgain(page);

  await button('Decide many at once').click();
  await page.getByLabel('Select all that are listed').press('Space');
  await expectAccessibleInBothThemes(page);
  await button('Merge 2 pairs').click();
  await expect(undo).toHaveAccessibleName('Undo: Merged 2 pairs');
  await undo.click();
  await expect(undo).toHaveAccessibleName('Undo: Merged into one person');
  await clickAgain(page);

  await page.getByRole('tab', { name: 'Ties' }).click();
  await expect(status).toContainText('12 ties');
  await expect(undo).toBeEnabled();
  const boxes = page.getByRole('tabpanel').getByRole('checkbox');
  await boxes.nth(1).click();
  await boxes.nth(3).click({ modifiers: ['Shift'] });
  await button('Reject 3 ties').click();
  await expect(status).toContainText('9 ties');
});

test('the focus stays in place, and a note outlives a reload', async ({ openApp, home }) => {
  const page = await openPeople(openApp, home);
  const row = page.getByRole('table').getByRole('button', { name: 'Zoe Faros' }).first();
  const actions = page.getByRole('button', { name: 'Actions' });
  await row.press('Enter');
  await actions.press('Enter');
  await page.getByRole('menuitem', { name: 'Merge with…' }).press('Enter');
  await page.getByLabel('The other person').fill('anna');
  await expect(page.locator('[data-combobox-selected]')).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await page.getByRole('button', { name: 'Cancel' }).press('Enter');
  await expect(actions).toBeFocused();
  await page.getByRole('button', { name: 'friend', exact: true }).first().press('Enter');
  await page.getByRole('button', { name: 'Reject this tie' }).press('Enter');
  await expect(row).toBeFocused();

  const petros = page.getByRole('table').getByRole('button', { name: 'Petros Ammos' }).first();
  await petros.press('Enter');
  await page.getByLabel('Your note').pressSequentially('Ask him');
  await page.reload();
  await goToScreen(page, 'People');
  await petros.press('Enter');
  await expect(page.getByLabel('Your note')).toHaveValue('Ask him');
  await page.getByRole('button', { name: 'Close the card' }).press('Enter');
  await expect(petros).toBeFocused();
});
