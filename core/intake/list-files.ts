import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isLeftAlone, mayHoldPages } from '../model/import.ts';
import type { Problem } from '../model/problem.ts';
import { fileProblem } from './file-problems.ts';
import type { SavedFile } from './saved-file.ts';

export interface ListedFile extends SavedFile {
  /** The analyst chose this very file, and so is told if it is no page. One in a folder is only counted. */
  isChosen: boolean;
}

/** A link to a folder is not followed, since it may lead in a circle. */
async function* filesUnder(folder: string): AsyncGenerator<ListedFile | Problem> {
  try {
    const entries = await readdir(folder, { withFileTypes: true });
    const names = new Set(entries.map(({ name }) => name));
    for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) {
        if (!isLeftAlone(entry.name, names)) yield* filesUnder(path);
      } else if (mayHoldPages(entry.name) && (await stat(path).catch(() => entry)).isFile()) {
        yield { path, name: path, isChosen: false };
      }
    }
  } catch (error) {
    yield fileProblem(error, folder);
  }
}

/** The files that some paths stand for, in the order of their names. Throws if a path itself is wrong. */
export async function listFiles(paths: readonly string[]): Promise<(ListedFile | Problem)[]> {
  const files: (ListedFile | Problem)[] = [];
  for (const path of paths) {
    const facts = await stat(path).catch((error) => {
      throw fileProblem(error, path);
    });
    if (facts.isDirectory()) for await (const file of filesUnder(path)) files.push(file);
    else files.push({ path, name: path, isChosen: true });
  }
  return files;
}
