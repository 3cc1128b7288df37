/** The built app, started as `parea serve` and driven over its socket as a window would drive it. */
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { createORPCClient } from '@orpc/client';
import { RPCLink } from '@orpc/client/websocket';
import { WebSocket } from 'ws';
import type { Api } from '../../core/api/router.ts';
import { loadIndex } from '../../core/search/index/file.ts';
import { projectPathsOf } from '../../core/store/disk/paths.ts';
import { Project } from '../../core/store/project.ts';
import { type Course, pathOf, type Result, startContender, stop } from './processes.ts';
import { printProgress } from './progress.ts';

const POLL_MS = 50;

interface Options {
  /** Runs for as long as the crawl does. */
  meanwhile?(api: Api, folder: string, signal: AbortSignal): Promise<void>;
  showsProgress?: boolean;
  /** A folder for a CPU profile of each thread. */
  profile?: string;
  /** A new folder for the project, which then stays. */
  keep?: string;
}

async function connect(output: Readable): Promise<Api> {
  const [address] = await once(createInterface(output), 'line');
  const { origin, host } = new URL(address);
  const [cookie = ''] = (await fetch(address, { redirect: 'manual' })).headers.get('set-cookie')?.split(';') ?? [];
  const socket = new WebSocket(`ws://${host}/api`, { headers: { cookie, origin } });
  await once(socket, 'open');
  return createORPCClient(new RPCLink({ websocket: socket as unknown as globalThis.WebSocket }));
}

/** Reads the files that the app left, and says what is in them. */
async function checkSaved(folder: string, pages: number): Promise<string> {
  const index = await loadIndex(projectPathsOf(folder).searchIndex);
  const indexed = index?.value<number>('SELECT count(*) FROM documents');
  index?.close();
  const project = await Project.open(folder, { mode: 'read' });
  const count = (rows: string) => project.database.value<number>(`SELECT count(*) FROM ${rows}`)?.toLocaleString('en');
  const archived = project.database.value('SELECT count(*) FROM versions WHERE segment_id AND copy_of IS NULL');
  const contents = `${count('links')} links, ${count('terms')} terms, ${count('accounts')} accounts, ${count('post_claims')} posts and ${count('tie_claims')} claims of ties in ${Math.round(project.sizeBytes / 2 ** 20)} MB`;
  await project.close();
  if (indexed === pages && archived === pages) return contents;
  throw new Error(`Of ${pages} pages, ${archived} are archived as distinct and ${indexed} are indexed.`);
}

export async function runParea(course: Course, options: Options): Promise<Result & { saved: string }> {
  const { meanwhile, showsProgress, profile, keep } = options;
  const home = await mkdtemp(join(tmpdir(), 'parea-bench-'));
  const folder = keep ?? join(home, 'project');
  const child = startContender(pathOf('../../out/main/cli.js'), ['serve', '--project', folder], {
    env: { ...process.env, PAREA_HOME: home },
    execArgv: profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [],
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  try {
    const api = await connect(child.stdout as Readable);
    // Articles show nobody, so a long crawl would skip most of them.
    const settings = { allowPrivate: true, takeAll: true, delayMs: 0, maxPagesPerSite: course.pages };
    await api.harvest.start({ seeds: course.seeds.join('\n'), settings });
    const crawling = new AbortController();
    const [{ pages, cause }] = await Promise.all([
      api.harvest.ended().finally(() => crawling.abort()),
      meanwhile?.(api, folder, crawling.signal),
      showsProgress && printProgress(api, child, folder, crawling.signal),
    ]);
    if (cause) console.log(`The crawl stopped at ${pages} pages: ${cause}.`);
    while (await api.intake.correcting()) await sleep(POLL_MS);
    // Closing finishes the index, and writes it and a whole snapshot to the disk.
    await api.projects.close();
    const result = await course.finish(child, pages, { mayStopShort: cause === 'database-full' });
    await stop(child);
    return { ...result, saved: await checkSaved(folder, pages) };
  } finally {
    await stop(child);
    await rm(home, { recursive: true, force: true });
  }
}
