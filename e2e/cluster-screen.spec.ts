import { expectAccessibleInBothThemes, switchLanguage } from './support/accessibility.ts';
import { expect, PEOPLE, test } from './support/cluster.ts';
import { createProject } from './support/projects.ts';

test('the Harvest screen connects to a queue, says what is missing, and lists the workers', async ({
  app: page,
  cluster,
  redis,
  sites: [site],
}) => {
  await createProject(page);
  const dialog = page.getByRole('dialog');
  const address = dialog.getByLabel('Address of the queue');
  await page.getByRole('button', { name: 'Settings' }).click();
  await dialog.getByRole('tab', { name: 'Several computers' }).click();

  await redis.stop();
  await address.evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, `redis://:se%2Fsa+me@127.0.0.1:${redis.port}`);
  await expect(address).toHaveValue(redis.address);
  await expect(dialog.getByLabel('Password', { exact: true })).toHaveValue('se/sa+me');
  await address.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('cannot be reached');

  await redis.start();
  await dialog.getByLabel('Password', { exact: true }).clear();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByRole('alert')).toContainText('No worker is ready');
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await page.getByRole('main').getByRole('textbox').first().fill(site.seed);
  await page.getByRole('button', { name: /^Allow/ }).click();
  const asked = site.hold('/2');
  await page.getByRole('button', { name: /^Start/ }).click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('No worker is ready');
  await cluster.worker('Γραφείο <b>');
  const answer = await asked;
  const cells = page.getByRole('table', { name: 'Workers' }).getByRole('cell');
  await expect(cells).toHaveText(['Γραφείο <b>', 'Ready', /^[1-9]/, /^[1-9]/]);
  await expectAccessibleInBothThemes(page);
  answer();

  await redis.stop();
  await switchLanguage(page, 'el');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(`Η ουρά ${redis.address} δεν είναι προσβάσιμη`);
  await page.getByRole('button', { name: 'Ρύθμιση', exact: true }).click();
  await dialog.getByRole('button', { name: 'Χρήση μόνο αυτού του υπολογιστή' }).click();
  await expect(dialog.getByLabel('Διεύθυνση της ουράς')).toHaveValue(redis.address);
  await expect.poll(() => new Set(site.paths()).size).toBe(PEOPLE + 1);
});
