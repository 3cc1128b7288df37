// A seeded community of any size, for benchmarks: circles of friends, a few popular people, and some on two sites.

import { existsSync } from 'node:fs';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Findings } from '../../model/pages/findings.ts';
import { Database, type Parameters } from '../../store/database.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { projectPathsOf } from '../../store/disk/paths.ts';
import { insertSeed } from '../../store/harvest/seeds.ts';
import { insertClaims } from '../../store/pages/claims.ts';
import { insertLinks } from '../../store/pages/links.ts';
import { ensurePage } from '../../store/pages/pages.ts';
import { Project } from '../../store/project.ts';
import { account, findingsOf, profile } from './claims.ts';
import { post, talkPage } from './talk.ts';

const GIVEN_NAMES = 'Άννα Γιώργος Ελένη Νίκος Μαρία Κώστας Σοφία Δημήτρης Ζωή Πέτρος Irene Mark Laura Tom'.split(' ');
const SYLLABLES = 'κα λο μη νε πα ρι σο τα βε γο δα ζη θε φι χρο μπα στα τρι ξε ψα'.split(' ');
const TOWNS = ['Αθήνα', 'Πάτρα', 'Χανιά', 'Βόλος', 'Ξάνθη'];
const SITES = 40;
const PEOPLE_PER_CIRCLE = 250;
const ONE_IN_WITH_A_BLOG = 20;
const POSTS_PER_THREAD = 20;
const WRITERS_PER_THREAD = 6;
const TALK_SPAN = { fromMs: Date.UTC(2015, 0), untilMs: Date.UTC(2025, 0) };

function nameOf(index: number) {
  const digits = [...Math.floor(index / GIVEN_NAMES.length).toString(SYLLABLES.length)];
  const stem = digits.map((digit) => SYLLABLES[Number.parseInt(digit, SYLLABLES.length)]).join('');
  return `${GIVEN_NAMES[index % GIVEN_NAMES.length]} ${stem.charAt(0).toUpperCase()}${stem.slice(1)}νού`;
}

function accountOf(index: number, values = {}) {
  const site = Math.floor(index / PEOPLE_PER_CIRCLE) % SITES;
  const method = (['foaf', 'microformats', 'depta'] as const)[site % 3];
  return account(`https://site${site}.example/user/${index}`, { name: nameOf(index), ...values }, { method });
}

/** Ten years of threads, each within one circle. One post in three quotes somebody. */
function* threads(people: number, posts: number, below: (limit: number) => number) {
  const stepMs = (TALK_SPAN.untilMs - TALK_SPAN.fromMs) / posts;
  for (let number = 0; number < posts; ) {
    const first = PEOPLE_PER_CIRCLE * below(Math.floor(people / PEOPLE_PER_CIRCLE));
    const somebody = () => accountOf(first + below(1 + below(PEOPLE_PER_CIRCLE)));
    const writers = Array.from({ length: WRITERS_PER_THREAD }, somebody);
    const writer = () => writers[below(writers.length)] ?? somebody();
    const url = new URL(`/thread/${number}`, writer().key).href;
    const said = Array.from({ length: POSTS_PER_THREAD }, () => {
      const date = new Date(TALK_SPAN.fromMs + number++ * stepMs).toISOString().slice(0, 19);
      const more = { url: `${url}#p${number}`, quote: below(3) === 0 ? [writer()] : [] };
      return post(writer(), `The words of post ${number}`, date, more);
    });
    yield talkPage(url, said, { opener: said[0]?.by });
  }
}

/** The pages of `people` people with `tiesEach` listed ties each, and of their posts, as `storeClaims` takes them. */
function* largeWeb({ people = 100_000, tiesEach = 5, posts = 0, seed = 1 } = {}) {
  const generator = xoroshiro128plus(seed);
  const below = (limit: number) => uniformInt(generator, 0, limit - 1);
  for (let index = 0; index < people; index++) {
    const first = index - (index % PEOPLE_PER_CIRCLE);
    const friends = new Set<number>();
    while (friends.size < tiesEach) {
      const friend = below(20) === 0 ? below(people) : first + below(1 + below(PEOPLE_PER_CIRCLE));
      if (friend !== index && friend < people) friends.add(friend);
    }
    const owner = accountOf(index, { location: TOWNS[below(TOWNS.length)] });
    const same = index % ONE_IN_WITH_A_BLOG === 0 ? [`https://zblog${index % SITES}.example/~${index}/`] : [];
    yield profile(owner, { friends: [...friends].map((friend) => accountOf(friend)), same });
    for (const blog of same) yield profile(account(blog, { name: nameOf(index) }), { same: [owner.key] });
  }
  yield* threads(people, posts, below);
}

/** A writer with no journal and no savepoints, which would take most of the time. */
function directWriter(database: Database): Writer {
  return Object.assign(database, {
    knownPages: new Map(),
    insert(sql: string, parameters: Parameters) {
      database.run(sql, parameters);
      return database.value<number>('SELECT last_insert_rowid()') ?? 0;
    },
  });
}

/** Makes a project of `largeWeb` in `folder`. Its pages have no stored copies. */
export function writeLargeProject(folder: string, size = {}) {
  return writeProject(folder, largeWeb(size));
}

export async function writeProject(folder: string, pages: Iterable<Partial<Findings> & { url: string }>) {
  await (await Project.open(folder, { mode: 'create' })).close();
  const { snapshot } = projectPathsOf(folder);
  const database = await Database.load(await readFile(snapshot));
  const writer = directWriter(database);
  const at = Date.UTC(2026, 0, 1);
  database.script('PRAGMA journal_mode = off; BEGIN');
  for (const { url, ...claims } of pages) {
    const pageId = ensurePage(writer, url);
    const versionId = writer.insert(
      `INSERT INTO versions (page_id, first_seen_at, last_seen_at, imported, digest) VALUES (?, ?, ?, 0, '')`,
      [pageId, at, at],
    );
    writer.run(`UPDATE pages SET state = 'fetched', version_id = ? WHERE id = ?`, [versionId, pageId]);
    insertLinks(writer, versionId, claims.links ?? []);
    insertClaims(writer, versionId, findingsOf(claims));
  }
  // With a seed, the Harvest screen shows a finished harvest.
  insertSeed(writer, 1);
  database.script('COMMIT');
  await writeFile(snapshot, database.export());
  database.close();
}

/** A fresh copy in `scratch`. The original is slow to make, so it stays in `kept` for the next benchmark. */
export async function copyOfLargeProject(
  kept: string,
  scratch: string,
  size: { people: number; tiesEach: number; posts?: number },
) {
  const name = `${size.people}-people-${size.posts ?? 0}-posts`;
  const [original, copy] = [join(kept, name), join(scratch, `copy-${name}`)];
  if (!existsSync(original)) await writeLargeProject(original, size);
  await cp(original, copy, { recursive: true });
  return copy;
}
