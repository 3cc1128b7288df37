import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../store/testing/projects.ts';
import { scanFile } from './scan-file.ts';

test.each([
  ['UTF-8', 'Άννα.html', encodeURIComponent('Άννα.html')],
  ['Windows-1253', '%A2%ED%ED%E1.html', '%A2%ED%ED%E1.html'],
])('a canonical link leads to its own file, whose name is in %s', async (_, name, link) => {
  const path = join(await scratchFolder(), 'page');
  const head = `<link rel="canonical" href="${link}"><meta property="og:url" content="http://a.example/user/anna">`;
  await writeFile(path, `<!DOCTYPE html><html><head>${head}</head><body><p>Anna</p></body></html>`);
  expect(await scanFile({ path, name }, false)).toMatchObject({ holdsAddress: true });
});
