import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '../../model/problem.ts';

/** The files of a compiled lexicon. Each holds the bytes of one typed array, or JSON. */
export type LexiconFile =
  | 'greek-words.bin'
  | 'greek-letters.bin'
  | 'greek-stress.bin'
  | 'greek-pairs.bin'
  | 'greek-classes.json'
  | 'greek-agreement.bin'
  | 'foreign-words.bin'
  | 'foreign-letters.bin';

const LARGE_FILES: LexiconFile[] = ['greek-words.bin', 'foreign-words.bin', 'greek-pairs.bin'];

/** Memory in which all threads keep one copy of the large files. It takes no room until one of them fills it. */
export type LexiconRoom = Partial<Record<LexiconFile, SharedArrayBuffer>>;

export function roomForLexicon(folder: string): LexiconRoom {
  const sizeOf = (file: LexiconFile) => statSync(join(folder, file), { throwIfNoEntry: false })?.size ?? 0;
  return Object.fromEntries(LARGE_FILES.map((file) => [file, new SharedArrayBuffer(sizeOf(file))]));
}

export function readLexiconFile(folder: string, file: LexiconFile, room: LexiconRoom = {}): Buffer {
  const path = join(folder, file);
  try {
    const shared = room[file];
    if (!shared?.byteLength) return readFileSync(path);
    // Every thread writes the same bytes, so none needs a lock.
    const descriptor = openSync(path, 'r');
    try {
      const bytes = Buffer.from(shared);
      return bytes.subarray(0, readSync(descriptor, bytes));
    } finally {
      closeSync(descriptor);
    }
  } catch (cause) {
    const message = `Cannot read the Greek lexicon at ${path}. Run "npm run build:lexicon".`;
    throw new Problem('lexicon-missing', message, { path }, { cause });
  }
}
