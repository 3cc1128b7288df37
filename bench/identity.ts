/** `npm run bench:identity [-- FOLDER]`: how fast a large project opens and its people are derived. A folder is kept. */
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { resolveIdentity } from '../core/network/identity/resolve.ts';
import { Ledger } from '../core/network/ledger/ledger.ts';
import { Network } from '../core/network/network.ts';
import { account, profile, storeClaims } from '../core/network/testing/claims.ts';
import { writeLargeProject } from '../core/network/testing/large-project.ts';
import { layoutOf } from '../core/store/layout.ts';
import { Project } from '../core/store/project.ts';

async function timed<Result>(what: string, work: () => Promise<Result>): Promise<Result> {
  const stalls = monitorEventLoopDelay({ resolution: 5 });
  const [startedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
  stalls.enable();
  const result = await work();
  stalls.disable();
  const { user, system } = process.cpuUsage(cpuBefore);
  const [tookMs, cpuMs, stallMs] = [performance.now() - startedAt, (user + system) / 1e3, stalls.max / 1e6];
  console.log(`${what}: ${tookMs.toFixed(0)} ms; CPU ${cpuMs.toFixed(0)} ms; longest stall ${stallMs.toFixed(0)} ms`);
  return result;
}

const [, , keptFolder] = process.argv;
const folder = keptFolder ?? (await mkdtemp(join(tmpdir(), 'parea-bench-')));
if (!existsSync(layoutOf(folder).snapshot)) await writeLargeProject(folder);

const { project, network, graph } = await timed('Opening and deriving the graph (goal: under 5000)', async () => {
  const project = await Project.open(folder, { mode: 'write' });
  const network = new Network(project.database, () => {});
  return { project, network, graph: await network.graph() };
});
console.log(`${graph.people.length} people, ${graph.ties.length} ties`);

await storeClaims(project, profile(account('https://site0.example/user/0', { name: String(Date.now()) })));
await timed('Deriving again after a page has changed', () => network.graph());
await network.close();

const ledger = new Ledger();
await ledger.catchUp(project.database, new Set());
await timed(`Resolving ${ledger.entries.length - 1} accounts (goal: under 5000)`, () =>
  resolveIdentity(ledger, new Map(), []),
);
await project.close();
if (!keptFolder) await rm(folder, { recursive: true });
