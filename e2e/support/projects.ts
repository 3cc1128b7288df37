import { expect } from '@playwright/test';

/** From the welcome screen to the Harvest screen of an empty project. */
export async function createProject(page, name = 'Δοκιμή') {
  await page.getByRole('button', { name: 'New project' }).click();
  await page.getByLabel('Name').fill(name);
  await page.getByRole('button', { name: 'Create' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('banner')).toContainText(name);
}

export async function closeProject(page, name) {
  await page.getByRole('banner').getByRole('button', { name, exact: true }).click();
  await page.getByRole('menuitem', { name: 'Close the project' }).click();
  await expect(page.getByRole('button', { name: 'New project' })).toBeVisible();
}

export async function goToScreen(page, name) {
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name }).click();
  await expect(page.getByRole('main', { name })).toBeVisible();
}
