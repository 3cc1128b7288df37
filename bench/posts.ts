/** `npm run bench:posts [-- POSTS]`: the room that a large forum takes, and how fast its ties are derived. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { LiveTotals } from '../core/crawl/reports/tally.ts';
import { Network } from '../core/network/network.ts';
import { writeProject } from '../core/network/testing/large-project.ts';
import { FORUM, member, post, talkPage } from '../core/network/testing/talk.ts';
import { Project } from '../core/store/project.ts';
import { timed } from './timed.ts';

const POSTS = Number(process.argv[2] ?? 1_000_000);
const POSTS_PER_PAGE = 20;
const PAGES_PER_THREAD = 2;
const POSTS_PER_MEMBER = 50;
const WRITERS_PER_THREAD = 12;
const MB = 2 ** 20;

/** A few members write most. Each post has a permalink, one in three quotes, and one in twenty only says thanks. */
function* forum() {
  const generator = xoroshiro128plus(1);
  const below = (limit: number) => uniformInt(generator, 0, limit - 1);
  const somebody = () => {
    const id = below(1 + below(1 + below(POSTS / POSTS_PER_MEMBER)));
    return member(`Member ${id}`, `${FORUM}/members/member-${id}.${id}/`);
  };
  for (let number = 0; number < POSTS; ) {
    const key = `/threads/a-question-about-something.${number}/`;
    const writers = Array.from({ length: WRITERS_PER_THREAD }, somebody);
    const writer = () => writers[below(writers.length)] ?? somebody();
    for (let page = 1; page <= PAGES_PER_THREAD; page++) {
      const posts = Array.from({ length: POSTS_PER_PAGE }, () => {
        const date = new Date(Date.UTC(2010, 0) + ++number * 420_000).toISOString().slice(0, 19);
        const more = { url: `${key}post-${number}`, quote: below(3) === 0 ? [writer()] : [] };
        return post(writer(), below(20) === 0 ? 'Thanks!' : `The words of post ${number}`, date, more);
      });
      const claims = talkPage(`${key}page-${page}`, posts, { key, opener: page === 1 ? posts[0]?.by : null });
      const targets = [...posts.map(({ url }) => FORUM + url), ...claims.accounts.map((account) => account.key)];
      yield { ...claims, links: targets.map((url) => ({ url, text: url.slice(-12), nofollow: false })) };
    }
  }
}

function heapBytes(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

const scratch = await mkdtemp(join(tmpdir(), 'parea-bench-'));
await writeProject(join(scratch, 'forum'), forum());
const project = await Project.open(join(scratch, 'forum'), { mode: 'read' });
const { sizeBytes } = project;
console.log(`Database: ${(sizeBytes / MB).toFixed(0)} MB; ${(sizeBytes / POSTS).toFixed(0)} bytes a post`);

await timed('Counting ties as a crawl begins', () => new LiveTotals().ties(project.database));
const heapBefore = heapBytes();
const network = new Network(project.database, () => {});
const { people, ties } = await timed('Deriving the graph', () => network.graph());
const posts = people.reduce((sum, person) => sum + person.posts, 0);
console.log(`${people.length} people, ${posts} posts, ${ties.length} ties`);
console.log(`Memory kept: ${((heapBytes() - heapBefore) / MB).toFixed(0)} MB`);
await network.close();
await project.close();
await rm(scratch, { recursive: true });
