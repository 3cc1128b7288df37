import { chmod, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isProjectEntry, projectPathsOf } from './paths.ts';

const OTHERS_ACCESS = 0o077;

async function closeToOthers(path: string): Promise<void> {
  const { mode } = await stat(path);
  if (mode & OTHERS_ACCESS) await chmod(path, mode & ~OTHERS_ACCESS);
}

/**
 * Leaves a project's files to their owner, since a copy or an older release opens them to all. A folder that also holds
 * other things, such as a home folder, is not Parea's to close. A disc or a stick that has no modes is used as it is.
 */
export async function keepToOwner(folder: string): Promise<void> {
  const { archive, searchShards } = projectPathsOf(folder);
  const namesIn = (path: string) => readdir(path).catch(() => []);
  const pathsIn = async (path: string) => (await namesIn(path)).map((name) => join(path, name));
  const names = await namesIn(folder);
  const isShared = names.some((name) => !isProjectEntry(name) && name !== '.DS_Store');
  const paths = [
    ...(isShared ? [] : [folder]),
    ...names.filter(isProjectEntry).map((name) => join(folder, name)),
    ...(await pathsIn(archive)),
    ...(await pathsIn(searchShards)),
  ];
  await Promise.allSettled(paths.map(closeToOthers));
}
