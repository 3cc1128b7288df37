import { chromium } from 'playwright-core';
import { expect, test } from 'vitest';
import { DISABLE_FEATURES_FLAG } from './disabled-features.ts';
import { BROWSER, NO_BROWSER } from './testing/apps.ts';

const featuresOf = (flag) => flag.split('=')[1].split(',');

test('every feature that Playwright disables stays disabled', async ({ skip }) => {
  skip(!BROWSER, NO_BROWSER);
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND', '--disable-gpu'];
  const server = await chromium.launchServer({ executablePath: BROWSER, args, host: '127.0.0.1' });
  const own = server.process().spawnargs.find((arg) => arg.startsWith('--disable-features='));
  await server.close();
  expect(featuresOf(DISABLE_FEATURES_FLAG)).toEqual(expect.arrayContaining(featuresOf(own)));
});
