import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../store/testing/projects.ts';
import { firstBytes } from './file-bytes.ts';
import { listFiles } from './list-files.ts';
import { scanFiles } from './scan.ts';

test.runIf(process.platform === 'linux')('a page that wget named in Windows-1253 is read, at its address', async () => {
  const site = join(await scratchFolder(), 'λέσχη', 'a.example');
  const inSite = (name: string) => Buffer.concat([Buffer.from(`${site}/`), Buffer.from(name, 'latin1')]);
  await mkdir(site, { recursive: true });
  await mkdir(inSite('\xec\xdd'));
  await writeFile(inSite('index.html'), '<html><a href="%EC%DD/user.php%3Fn=%CD%DF.html">Nikos</a>');
  await writeFile(inSite('\xec\xdd/user.php?n=\xcd\xdf.html'), '<html><a href="../index.html">Home</a>');

  const scanning = scanFiles(await listFiles([site]));
  let step = await scanning.next();
  while (!step.done) step = await scanning.next();
  const [home, user] = step.value.files;

  const address = 'http://a.example/%EC%DD/user.php?n=%CD%DF';
  expect(String(await firstBytes(user, 100))).toContain('Home');
  expect(user.mirror.addressOf(user.treePath)).toBe(address);
  expect(home.mirror.addressOfLink(home.treePath, '%ec%dd/user.php%3Fn=%cd%df.html')).toBe(address);
});
