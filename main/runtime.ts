import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Runtime } from '../core/api/host.ts';

/** The build puts every file of main/ directly in out/main, so this is out/. */
export const BUILD_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '..', import.meta.url));

export const BUILT_RUNTIME: Runtime = {
  threadFile: join(BUILD_FOLDER, 'main', 'thread.js'),
  searchThreadFile: join(BUILD_FOLDER, 'main', 'search-thread.js'),
  lexiconFolder: join(BUILD_FOLDER, 'lexicon'),
};

export const PAGE_FOLDER = join(BUILD_FOLDER, 'renderer');
