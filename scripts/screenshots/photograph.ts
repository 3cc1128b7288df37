import { mkdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';

const UPNG = createRequire(import.meta.url)('@pdf-lib/upng').default;

const IMAGES = new URL('../../docs/images/', import.meta.url);
/** A palette makes the file a third of the size. */
const COLOURS = 256;
/** A canvas or a frame gives no sign that it has finished painting. */
const SETTLING_MS = 1500;

/** Saves the window, or the element `part`, as a file of docs/images. */
export async function photograph(page, name, part = page) {
  await expect(page.locator('.mantine-Loader-root:visible')).toHaveCount(0);
  await page.waitForTimeout(SETTLING_MS);
  const image = UPNG.decode(await part.screenshot({ animations: 'disabled' }));
  const file = new URL(`${name}.png`, IMAGES);
  await mkdir(new URL('.', file), { recursive: true });
  await writeFile(file, Buffer.from(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, COLOURS)));
}
