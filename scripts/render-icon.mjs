// `npm run icon`: draws resources/icon.png from the SVG. electron-builder makes each system's format from the PNG.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowser, QUIET_BROWSER_FLAGS, ROOT } from './launch/programs.mjs';

const SIZE_PX = 1024;
/** What macOS leaves around its own icons. */
const MARGIN_PX = 100;

const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER_FLAGS });
const page = await browser.newPage({ viewport: { width: SIZE_PX, height: SIZE_PX } });
await page.setContent(`<body style="margin:${MARGIN_PX}px">${readFileSync(join(ROOT, 'resources', 'icon.svg'))}`);
await page.screenshot({ path: join(ROOT, 'resources', 'icon.png'), omitBackground: true });
await browser.close();
