import { expect, test } from './support/fixtures.ts';

test('the printed address opens the app, and the token leaves the address bar', async ({ app }) => {
  await expect(app).toHaveTitle(/Parea/);
  expect(app.url()).not.toContain('token');
  expect(await app.evaluate(() => document.cookie)).toBe('');
});
