import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Course, nextMessage, pathOf, type Result, startContender, stop } from './processes.ts';

const CRAWLEE_VERSION = '3.18.1';
const CRAWLEE_FOLDER = pathOf(`../../.cache/crawlee-${CRAWLEE_VERSION}`);
const CRAWLEE_MANIFEST = join(CRAWLEE_FOLDER, 'package.json');

/** Into a folder that git ignores, apart from Parea's own packages. npm writes the file that is looked for last. */
export function installCrawlee(): void {
  if (existsSync(join(CRAWLEE_FOLDER, 'node_modules', '.package-lock.json'))) return;
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through npm: `npm run bench`.');
  mkdirSync(CRAWLEE_FOLDER, { recursive: true });
  writeFileSync(CRAWLEE_MANIFEST, JSON.stringify({ dependencies: { '@crawlee/cheerio': CRAWLEE_VERSION } }));
  const flags = ['--prefix', CRAWLEE_FOLDER, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync(process.execPath, [npm, 'install', ...flags], { stdio: 'inherit' });
}

async function run(course: Course, file: string, ...args: string[]): Promise<Result> {
  const child = startContender(pathOf(file), [...args, ...course.seeds]);
  try {
    return await course.finish(child, await nextMessage(child));
  } finally {
    await stop(child);
  }
}

export const runCeiling = (course: Course) => run(course, 'contenders/ceiling.mjs');
export const runCrawlee = (course: Course) => run(course, 'contenders/crawlee.mjs', CRAWLEE_MANIFEST);
