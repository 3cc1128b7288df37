/** `npm run bench:identity [-- FOLDER]`: how fast a large project's people are derived. See drawing/index.ts for FOLDER. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Decision } from '../core/model/decisions/decision.ts';
import { ClaimIndex } from '../core/network/claims/claim-index.ts';
import { keepByFields } from '../core/network/filter.ts';
import { resolveIdentity } from '../core/network/identity/resolve.ts';
import { Network } from '../core/network/network.ts';
import { account, profile, storeClaims } from '../core/network/testing/claims.ts';
import { copyOfLargeProject } from '../core/network/testing/large-project.ts';
import { appendDecision } from '../core/store/decisions/decisions.ts';
import { Project } from '../core/store/project.ts';
import { timed } from './timed.ts';

const scratch = await mkdtemp(join(tmpdir(), 'parea-bench-'));
const [, , kept = scratch] = process.argv;
const folder = await copyOfLargeProject(kept, scratch, { people: 100_000, tiesEach: 5 });

const { project, network, graph } = await timed('Opening and deriving the graph (goal: under 5000)', async () => {
  const project = await Project.open(folder, { mode: 'write' });
  const network = new Network(project.database, () => {});
  return { project, network, graph: await network.graph() };
});
console.log(`${graph.people.length} people, ${graph.ties.length} ties`);

await timed('Filtering by method and contacts', async () => keepByFields(graph, { methods: ['foaf'], minDegree: 3 }));

const [one, other] = ['https://site0.example/user/1', 'https://site0.example/user/2'];
const decisions: Decision[] = [
  { kind: 'reject-tie', tie: { from: one, to: other, kind: 'friend' } },
  { kind: 'merge', accounts: [one, other] },
];
for (const decision of decisions) {
  project.write((writer) => appendDecision(writer, decision, Date.now()));
  await timed(`Deriving again after a decision (${decision.kind})`, () => network.graph());
}
await storeClaims(project, profile(account('https://site0.example/user/0', { name: 'Άννα' })));
await timed('Deriving again after a page has changed', () => network.graph());
await network.close();

const claimIndex = new ClaimIndex();
await claimIndex.catchUp(project.database, new Set());
await timed(`Resolving ${claimIndex.accounts.length - 1} accounts (goal: under 5000)`, () =>
  resolveIdentity(claimIndex, new Map(), []),
);
await project.close();
await rm(scratch, { recursive: true });
