import { chmod, readdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openLog } from '../log.ts';
import { openProject, scratchFolder, storePage } from '../testing/projects.ts';

const pathsIn = async (folder) => ['', ...(await readdir(folder, { recursive: true }))];

async function openToOthers(folder) {
  const modes = await Promise.all((await pathsIn(folder)).map(async (path) => [path, await stat(join(folder, path))]));
  return modes.flatMap(([path, { mode }]) => (mode & 0o077 ? path : []));
}

async function storedProject() {
  const project = await openProject(join(await scratchFolder(), 'club'));
  await openLog(project.folder).close();
  await storePage(project, 'https://club.example/', 'Welcome');
  await project.saved();
  return project;
}

async function copiedProject() {
  const project = await storedProject();
  await project.close();
  for (const path of await pathsIn(project.folder)) await chmod(join(project.folder, path), 0o755);
  return project.folder;
}

describe.skipIf(process.platform === 'win32')('a project is its owner’s alone', () => {
  test('from the start', async () => {
    const { folder } = await storedProject();
    expect(await pathsIn(folder)).toEqual(expect.arrayContaining(['journal', 'parea.log', 'pages/000001.warc.gz']));
    expect(await openToOthers(folder)).toEqual([]);
  });

  test.each(['read', 'write'])('once it is opened to %s', async (mode) => {
    const folder = await copiedProject();
    await openProject(folder, { mode });
    expect(await openToOthers(folder)).toEqual([]);
  });

  test('but a folder that holds other things too stays as it was', async () => {
    const folder = await copiedProject();
    await writeFile(join(folder, 'minutes.txt'), '');
    await chmod(join(folder, 'minutes.txt'), 0o644);
    await openProject(folder);
    expect(await openToOthers(folder)).toEqual(['', 'minutes.txt']);
  });
});
