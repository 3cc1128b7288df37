import { readdir, stat } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { isLeftAlone, mayHoldPages } from '../../model/harvest/import.ts';
import type { Problem } from '../../model/problem.ts';
import type { SavedFile } from '../saved/saved-file.ts';
import { fileProblem } from './file-problems.ts';
import { isFolder } from './given.ts';
import { diskPath, nameOfBytes, shownPath } from './name-bytes.ts';

export interface ListedFile extends SavedFile {
  /** The analyst chose this very file, and so is told if it is no page. One in a folder is only counted. */
  isChosen: boolean;
  /** Its path among all the files of the import, with `/` between folders, by which their links find each other. */
  treePath: string;
  /** The start of that path: the folder or zip that it came in. */
  top: string;
}

function treePathOf(path: string): string {
  return shownPath(resolve(path)).split(sep).join('/').replace(/^\/?/, '/').normalize();
}

/** A window names a file by its path from the folder that was chosen. */
export function listedUpload(upload: SavedFile & { isChosen: boolean }): ListedFile {
  const treePath = `/${upload.name}`.normalize();
  return { ...upload, treePath, top: /^\/[^/]+(?=\/)/.exec(treePath)?.[0] ?? '' };
}

/** A link to a folder is not followed, since it may lead in a circle. */
async function* filesUnder(folder: string, top: string): AsyncGenerator<ListedFile | Problem> {
  try {
    const entries = (await readdir(diskPath(folder), { withFileTypes: true, encoding: 'buffer' })).map((entry) => ({
      name: nameOfBytes(entry.name),
      entry,
    }));
    const names = new Set(entries.map(({ name }) => name));
    for (const { name, entry } of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
      const path = join(folder, name);
      if (entry.isDirectory()) {
        if (!isLeftAlone(name, names)) yield* filesUnder(path, top);
      } else if (mayHoldPages(name) && (entry.isFile() || (await stat(diskPath(path)).catch(() => entry)).isFile())) {
        yield { path, name: shownPath(path), isChosen: false, treePath: treePathOf(path), top };
      }
    }
  } catch (error) {
    yield fileProblem(error, shownPath(folder));
  }
}

/** The files that some paths stand for, in the order of their names. Throws if a path itself is wrong. */
export async function listFiles(paths: readonly string[]): Promise<(ListedFile | Problem)[]> {
  const files: (ListedFile | Problem)[] = [];
  for (const path of paths) {
    if (await isFolder(path)) for await (const file of filesUnder(path, treePathOf(path))) files.push(file);
    else files.push({ path, name: path, isChosen: true, treePath: treePathOf(path), top: treePathOf(dirname(path)) });
  }
  return files;
}
