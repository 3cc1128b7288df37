import { existsSync } from 'node:fs';
import { mkdir, open, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import stubbornFs from 'stubborn-fs';
import { codeOf, messageOf, Problem } from '../../model/problem.ts';

// Windows refuses a rename for as long as a reader or a virus scanner holds the target.
export const rename = stubbornFs.retry.rename({ timeout: 10_000 });

export type FileContent = Uint8Array | string | AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** What Parea writes holds personal data, and is its owner's alone. Windows goes by the rights of the folder instead. */
export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

/** Asks first, because Windows refuses to make a drive's root even though it is there. */
export async function makeFolder(folder: string): Promise<void> {
  if (!existsSync(folder)) await mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
}

export function draftOf(file: string): string {
  return `${file}.part`;
}

/** Makes a folder's list of files survive a power cut. Windows does so by itself, and cannot be asked. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

/** Writes a file so that it appears whole or not at all. */
export async function replaceFile(file: string, content: FileContent): Promise<void> {
  const draft = draftOf(file);
  try {
    // One that was left there would keep its mode, or could be a link to another file.
    await rm(draft, { force: true });
    await writeFile(draft, content, { flush: true, flag: 'wx', mode: PRIVATE_FILE });
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
  await syncFolder(dirname(file));
}

export async function readIfPresent(file: string): Promise<Buffer | null> {
  try {
    return await readFile(file);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return null;
    throw error;
  }
}

/** Names the cause of a failed write in the analyst's words. */
export function writeProblem(error: unknown, path: string): Problem {
  if (error instanceof Problem) return error;
  if (codeOf(error) === 'ENOSPC' || codeOf(error) === 'EDQUOT') {
    const message = `The disk is full, so ${path} cannot be written. What was saved before is safe. Free some space and try again.`;
    return new Problem('disk-full', message, { path }, { cause: error });
  }
  const cause = messageOf(error);
  return new Problem('cannot-write', `${path} cannot be written: ${cause}`, { path, cause }, { cause: error });
}
