import { readdir, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { SEGMENT_NAME } from '../archive/archive.ts';
import { writeProblem } from './files.ts';
import { lockFolder } from './lock.ts';
import { isProjectEntry, projectPathsOf, SHARD_NAME } from './paths.ts';

/** What Finder and Explorer leave in any folder that they show. */
const BROWSING_FILES = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini']);

/** Each of a project's folders, with the names of the files that Parea keeps in it. */
const SUBFOLDERS = new Map([
  [projectPathsOf('').archive, SEGMENT_NAME],
  [projectPathsOf('').searchShards, SHARD_NAME],
]);

/** What else is in a project's folder, such as exports. It is not Parea's to delete. */
export async function otherEntries(folder: string): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => !isProjectEntry(name) && !BROWSING_FILES.has(name));
  for (const [subfolder, ownName] of SUBFOLDERS) {
    for (const name of await readdir(join(folder, subfolder)).catch(() => [])) {
      if (!ownName.test(name) && !BROWSING_FILES.has(name)) names.push(join(subfolder, name));
    }
  }
  return names.sort();
}

async function removeOwnFiles(folder: string, keepsOthers: boolean): Promise<void> {
  for (const [subfolder, ownName] of SUBFOLDERS) {
    const path = join(folder, subfolder);
    for (const name of await readdir(path).catch(() => [])) if (ownName.test(name)) await rm(join(path, name));
    await (keepsOthers ? rmdir(path).catch(() => {}) : rm(path, { recursive: true, force: true }));
  }
  const { snapshot } = projectPathsOf(folder);
  const own = (await readdir(folder)).filter((name) => isProjectEntry(name) && !name.startsWith('lock-'));
  const files = own
    .flatMap((name) => (SUBFOLDERS.has(name) ? [] : join(folder, name)))
    .filter((file) => file !== snapshot);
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
