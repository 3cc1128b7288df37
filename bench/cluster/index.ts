/** `npm run bench:cluster [-- PAGES]`: what a page costs the coordinator, Redis and a worker. It needs redis-server. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseQueueAddress } from '../../core/cluster/address.ts';
import { Coordinator } from '../../core/cluster/coordinator.ts';
import { startRedis } from '../../core/cluster/testing/redis.ts';
import { Harvest } from '../../core/crawl/harvest.ts';
import { silentLog } from '../../core/store/log.ts';
import { MAX_DATABASE_BYTES, Project } from '../../core/store/project.ts';

/** Not counted: V8 is still compiling. */
const WARM_UP_PAGES = 500;
const pages = Number(process.argv[2] ?? 2_000);

const redis = await startRedis();
const folder = await mkdtemp(join(tmpdir(), 'parea-bench-'));
const web = fork(new URL('web.ts', import.meta.url));
const [seeds] = await once(web, 'message');
const worker = fork(new URL('worker.ts', import.meta.url), [redis.address]);
const project = await Project.open(folder, { mode: 'create' });
const coordinator = await Coordinator.join(parseQueueAddress(redis.address), () => {});
const harvest = new Harvest(project, {
  openVisitor: async () => coordinator,
  logger: silentLog().logger,
  onChange() {},
});

const msOf = ({ user, system }: NodeJS.CpuUsage) => (user + system) / 1_000;

async function totalsAfter(maxPages: number) {
  await harvest.start({ seeds, settings: { allowPrivate: true, delayMs: 0, maxPages } });
  await harvest.ended();
  const { pages, error } = harvest.status();
  if (pages < maxPages) throw new Error(error?.message ?? `The invented web has only ${pages} pages.`);
  const coordinatorMs = msOf(process.cpuUsage());
  worker.send('usage');
  const [workerUsage] = await once(worker, 'message');
  const info = String(await redis.ask('INFO'));
  const field = (name: string) => Number(new RegExp(`^${name}:(.*)`, 'm').exec(info)?.[1]);
  const archive = join(folder, 'pages');
  const segments = await Promise.all((await readdir(archive)).map((name) => stat(join(archive, name))));
  return {
    'Coordinator, ms of CPU': coordinatorMs,
    'Worker, ms of CPU': msOf(workerUsage),
    'Redis, ms of CPU': (field('used_cpu_user') + field('used_cpu_sys')) * 1_000,
    'Into Redis, kB': field('total_net_input_bytes') / 1_000,
    'Database, kB': project.sizeBytes / 1_000,
    'Archive, kB': segments.reduce((sum, { size }) => sum + size, 0) / 1_000,
  };
}

try {
  const before = await totalsAfter(WARM_UP_PAGES);
  const after = await totalsAfter(WARM_UP_PAGES + pages);
  const perPage = (name: keyof typeof after) => (after[name] - before[name]) / pages;
  console.log(`For each of ${pages} pages, on ${cpus()[0]?.model} with Node ${process.versions.node}:`);
  for (const name of Object.keys(after) as (keyof typeof after)[])
    console.log(`  ${name}: ${perPage(name).toFixed(2)}`);
  console.log(`One coordinator stores ${Math.round(1_000 / perPage('Coordinator, ms of CPU'))} pages a second.`);
  console.log(`Its database is full at ${Math.round(MAX_DATABASE_BYTES / 1_000 / perPage('Database, kB'))} pages.`);
} finally {
  await coordinator.leave();
  await project.close();
  for (const child of [web, worker]) child.kill();
  await redis.stop();
  await rm(folder, { recursive: true });
}
