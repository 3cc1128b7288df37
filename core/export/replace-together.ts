import { lstat, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PRIVATE_FILE, rename, syncFolder } from '../store/disk/files.ts';
import type { Files } from './zip.ts';

type Move = [from: string, to: string];

/** Makes all the moves, or takes back those that it made. */
async function moveAll([move, ...later]: Move[]): Promise<void> {
  if (!move) return;
  const [from, to] = move;
  await rename(from, to);
  await moveAll(later).catch(async (error: unknown) => {
    await rename(to, from);
    throw error;
  });
}

/** Every old file steps aside before a new one appears, so not even a kill leaves an old one beside a new one. */
export async function replaceTogether(folder: string, files: Files): Promise<void> {
  const drafts = await mkdtemp(join(folder, 'unfinished-export-'));
  const [aside, inPlace]: [Move[], Move[]] = [[], []];
  try {
    for (const [name, content] of Object.entries(files)) {
      const [file, draft] = [join(folder, name), join(drafts, name)];
      const old = await lstat(file).catch(() => null);
      if (old?.isDirectory()) throw new Error(`${name} is a folder.`);
      await writeFile(draft, content, { flush: true, mode: PRIVATE_FILE });
      if (old) aside.push([file, `${draft}.old`]);
      inPlace.push([draft, file]);
    }
    await moveAll([...aside, ...inPlace]);
  } finally {
    await rm(drafts, { recursive: true, force: true });
  }
  await syncFolder(folder);
}
