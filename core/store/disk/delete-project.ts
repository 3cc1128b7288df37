import { readdir, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { SEGMENT_NAME } from '../archive/archive.ts';
import { isProjectEntry, layoutOf } from '../layout.ts';
import { writeProblem } from './files.ts';
import { lockFolder } from './lock.ts';

/** What Finder and Explorer leave in any folder that they show. */
const BROWSING_FILES = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini']);

/** What else is in a project's folder, such as exports. It is not Parea's to delete. */
export async function otherEntries(folder: string): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => !isProjectEntry(name) && !BROWSING_FILES.has(name));
  const stored = await readdir(layoutOf(folder).archive).catch(() => []);
  const strays = stored.filter((name) => !SEGMENT_NAME.test(name) && !BROWSING_FILES.has(name));
  return [...names, ...strays.map((name) => join(layoutOf('').archive, name))].sort();
}

async function removeOwnFiles(folder: string, keepsOthers: boolean): Promise<void> {
  const { archive, snapshot } = layoutOf(folder);
  for (const name of await readdir(archive).catch(() => [])) {
    if (SEGMENT_NAME.test(name)) await rm(join(archive, name));
  }
  await (keepsOthers ? rmdir(archive).catch(() => {}) : rm(archive, { recursive: true, force: true }));
  const own = (await readdir(folder)).filter((name) => isProjectEntry(name) && !name.startsWith('lock-'));
  const files = own.map((name) => join(folder, name)).filter((file) => file !== archive && file !== snapshot);
  // The database goes last, so that after a kill there is still a project to open and delete.
  for (const file of [...files, snapshot]) await rm(file, { force: true });
}

/** Deletes a closed project's files, and its folder if nothing else is in it. One that another Parea writes to is refused. */
export async function deleteProject(folder: string): Promise<void> {
  try {
    const keepsOthers = (await otherEntries(folder)).length > 0;
    const unlock = await lockFolder(folder);
    await removeOwnFiles(folder, keepsOthers).finally(unlock);
    if (keepsOthers) return;
    for (const name of BROWSING_FILES) await rm(join(folder, name), { force: true });
    // A drive's root, a link, or a folder that a terminal stands in stays, empty.
    await rmdir(folder).catch(() => {});
  } catch (error) {
    throw writeProblem(error, folder);
  }
}
