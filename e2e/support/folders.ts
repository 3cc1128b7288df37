import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Its name is as awkward as a real one. */
export async function newFolder() {
  return realpath(await mkdtemp(join(tmpdir(), 'parea δοκιμή ')));
}

export function remove(path) {
  return rm(path, { recursive: true, force: true, maxRetries: 5 });
}
