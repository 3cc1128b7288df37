/** The cost of queueing an address and taking it out again, as the queue grows to a million. */

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Pasts } from '../../core/crawl/archive/pasts.ts';
import { Planner } from '../../core/crawl/plan/planner.ts';
import { Scope } from '../../core/crawl/plan/scope.ts';
import { Frontier } from '../../core/crawl/run/frontier.ts';
import { Prioritiser } from '../../core/crawl/run/prioritiser.ts';
import { peopleFirst } from '../../core/crawl/strategies/people.ts';
import { DEFAULT_SETTINGS } from '../../core/model/harvest/settings.ts';
import { pageById, type ReachedPage } from '../../core/store/harvest/trails.ts';
import { insertLinks } from '../../core/store/pages/links.ts';
import { Project } from '../../core/store/project.ts';

const [QUEUED, STEP, LINKS, HOSTS, TAKEN] = [1_000_000, 200_000, 100, 1_000, 10_000];

const folder = await mkdtemp(join(tmpdir(), 'parea-bench-'));
const project = await Project.open(folder, { mode: 'create' });
const newPace = () => ({ lastEndedAt: 0, lastCollectionAt: 0, crawlDelayMs: 0, notBefore: 0 });
const frontier = new Frontier({ delayMs: 0, collectionDelayMs: 0 }, newPace);
const prioritiser = new Prioritiser(
  project.database,
  frontier,
  peopleFirst(),
  () => null,
  new Pasts(project.database, DEFAULT_SETTINGS),
);
const planner = new Planner(new Scope(project.database, { ...DEFAULT_SETTINGS, scope: 'all' }), {
  onQueued: (page) => prioritiser.add(page),
});
project.write((writer) => planner.addSeed(writer, 'https://seed.example/'));
const seed = { ...pageById(project.database, 1), state: 'fetched' } as ReachedPage;
let [versionId, addresses] = [0, 0];

function newLink() {
  const url = `https://site${addresses % HOSTS}.example/news/${(Math.imul(addresses++, 0x9e3779b1) >>> 0).toString(36)}`;
  return { url, text: '', nofollow: false };
}

/** Each version of the seed brings new links, which go the way that a crawled page's do. */
async function queue(count: number): Promise<void> {
  for (let done = 0; done < count; done += LINKS) {
    project.write((writer) => {
      writer.run('UPDATE pages SET version_id = ? WHERE id = ?', [++versionId, seed.id]);
      insertLinks(writer, versionId, Array.from({ length: LINKS }, newLink));
      planner.goOnFrom(writer, seed);
    });
    if (versionId % 10 === 0) await project.saved();
  }
}

function take(count: number): void {
  const taken = Array.from({ length: count }, () => {
    const turn = frontier.take(Date.now());
    if (!turn || 'robotsRequest' in turn) throw new Error('The queue gave no page.');
    frontier.release(turn.host);
    pageById(project.database, turn.pageId);
    return turn;
  });
  for (const entry of taken) frontier.add(entry);
}

async function microsecondsEach(count: number, work: (count: number) => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work(count);
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / count);
}

try {
  while (addresses < QUEUED) {
    const [adding, taking] = [await microsecondsEach(STEP, queue), await microsecondsEach(TAKEN, take)];
    console.log(`${frontier.size} queued: ${adding} µs of CPU to add an address, ${taking} µs to take one`);
  }
} finally {
  await project.close();
  await rm(folder, { recursive: true });
}
