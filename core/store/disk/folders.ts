// Where projects are kept: a place for a new one, and a look around for those that exist.

import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { codeOf, messageOf, Problem } from '../../model/problem.ts';
import { projectPathsOf } from './paths.ts';

/** Fits the 255 bytes of a file's name in any script. */
const MAX_PROJECT_NAME_CHARS = 80;
const MAX_LISTED_FOLDERS = 500;

/** What Windows refuses is refused everywhere, so that a project can be copied to any machine. */
const UNFIT_NAME = /[\\/:*?"<>|\p{Cc}]|^\.|\.$|^$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/iu;

export function holdsProject(folder: string): boolean {
  return existsSync(projectPathsOf(folder).snapshot);
}

/** The folder for a new project, which may exist only if it is empty. */
export async function newProjectFolder(parent: string, typedName: string): Promise<string> {
  const name = typedName.trim().normalize();
  if (name.length > MAX_PROJECT_NAME_CHARS) {
    const limit = MAX_PROJECT_NAME_CHARS;
    throw new Problem('name-too-long', `A name can have at most ${limit} characters.`, { limit });
  }
  if (UNFIT_NAME.test(name)) {
    const message = 'A folder cannot have that name. Leave out \\ / : * ? " < > | and any dot at either end.';
    throw new Problem('bad-name', message);
  }
  const folder = resolve(parent, name);
  const isTaken = await readdir(folder).then(
    (entries) => entries.length > 0,
    () => existsSync(folder),
  );
  if (isTaken) throw new Problem('name-taken', `There is already something called “${name}” in that folder.`, { name });
  return folder;
}

/** The folder itself or, while it does not exist, the nearest one above it that does. */
export function nearestFolder(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestFolder(dirname(path));
}

async function subfolderNames(folder: string): Promise<string[]> {
  const names: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const target = entry.isSymbolicLink() ? await stat(join(folder, entry.name)).catch(() => entry) : entry;
    if (target.isDirectory() && !entry.name.startsWith('.')) names.push(entry.name);
  }
  return names.sort(new Intl.Collator('el', { numeric: true }).compare);
}

export async function listFolder(path: string) {
  const folder = resolve(path);
  const names = await subfolderNames(folder).catch((error: unknown) => {
    const isMissing = codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
    if (isMissing) throw new Problem('no-folder', `There is no folder at ${folder}.`, { folder });
    throw new Problem('closed-folder', `${folder} cannot be read: ${messageOf(error)}`, { folder });
  });
  return {
    folder,
    parent: dirname(folder) === folder ? null : dirname(folder),
    isProject: holdsProject(folder),
    children: names
      .slice(0, MAX_LISTED_FOLDERS)
      .map((name) => ({ name, folder: join(folder, name), isProject: holdsProject(join(folder, name)) })),
    unlisted: Math.max(0, names.length - MAX_LISTED_FOLDERS),
  };
}
