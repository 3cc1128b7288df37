// Finds every page and stored copy that holds something of one person. It changes nothing.

import { Readable } from 'node:stream';
import { addressOfKey } from '../model/claims.ts';
import type { SurveyProgress } from '../model/erasure.ts';
import type { Source } from '../model/findings.ts';
import { inRuns } from '../network/slices.ts';
import type { Reader } from '../store/database.ts';
import type { Project } from '../store/project.ts';
import { loadSource } from '../store/versions.ts';
import { pageOfAddress } from '../url/normalise.ts';
import type { Subject } from './subject.ts';
import { TraceFinder } from './traces.ts';

export interface SurveyedPage {
  id: number;
  url: string;
  /** False for somebody else's page whose address gives the person away. */
  isTheirs: boolean;
}

const COPIES_PER_TASK = 128;

async function pagesGivingAway(database: Reader, subject: Subject, finder: TraceFinder) {
  const own = new Set(subject.accountIds);
  // A namesake's address holds the same name, and has to stay.
  const othersPages = new Set(
    database
      .rows<[number, string]>(
        `SELECT id, key FROM accounts
         UNION ALL SELECT owner_id, url FROM versions JOIN pages ON pages.id = page_id WHERE owner_id NOT NULL`,
      )
      .flatMap(([id, key]) => (own.has(id) || !addressOfKey(key) ? [] : pageOfAddress(key))),
  );
  const found: SurveyedPage[] = [];
  await inRuns(0, database.value<number | null>('SELECT max(id) FROM pages') ?? 0, (range) => {
    for (const [id, url] of database.rows<[number, string]>(
      'SELECT id, url FROM pages WHERE id > ? AND id <= ?',
      range,
    )) {
      const isTheirs = finder.isTheirs(url);
      if (isTheirs || (!othersPages.has(url) && finder.givesAway(url))) found.push({ id, url, isTheirs });
    }
  });
  return found;
}

/** The versions that the database itself shows to speak of the person or to link to one of those pages. */
function versionsPointingAt(database: Reader, { accountIds }: Subject, pages: SurveyedPage[]): number[] {
  const rows = database.rows<[number]>(
    `SELECT version_id FROM account_claims WHERE account_id IN (SELECT value FROM json_each(?1))
     UNION SELECT version_id FROM links WHERE target_id IN (SELECT value FROM json_each(?2))
     UNION SELECT id FROM versions WHERE page_id IN (SELECT value FROM json_each(?2))`,
    [JSON.stringify(accountIds), JSON.stringify(pages.map(({ id }) => id))],
  );
  return rows.flat();
}

export interface Readers {
  /** Says of each document whether it names the person or links to them. */
  mentions(sources: Source[]): Promise<boolean[]>;
  concurrency: number;
}

/** Reads stored copies, a few at a time. One that is damaged cannot be cleared, and so counts as found. */
function readCopies(
  { database, archive }: Project,
  versionIds: number[],
  readers: Readers,
): AsyncIterable<{ read: number[]; found: number[] }> {
  const batches = Array.from({ length: Math.ceil(versionIds.length / COPIES_PER_TASK) }, (_, batch) =>
    versionIds.slice(batch * COPIES_PER_TASK, (batch + 1) * COPIES_PER_TASK),
  );
  const readBatch = async (read: number[]) => {
    const sources = await Promise.all(read.map((id) => loadSource(database, archive, id).catch(() => null)));
    const verdicts = await readers.mentions(sources.filter((source) => source !== null));
    const cleared = read.filter((_, at) => sources[at]).filter((_, at) => !verdicts[at]);
    return { read, found: read.filter((id) => !cleared.includes(id)) };
  };
  return Readable.from(batches).map(readBatch, { concurrency: readers.concurrency });
}

export interface Survey {
  pages: SurveyedPage[];
  /** The versions that name the person or link to them. */
  versionIds: number[];
}

export async function* survey(
  project: Project,
  subject: Subject,
  readers: Readers,
): AsyncGenerator<SurveyProgress, Survey> {
  const { database } = project;
  const finder = new TraceFinder(subject);
  const extent = () => database.value('SELECT json_array((SELECT max(id) FROM pages), (SELECT max(id) FROM versions))');
  const read = new Set<number>();
  const found = new Set<number>();
  let pages: SurveyedPage[];
  let surveyed: unknown;
  // An import may store more meanwhile.
  do {
    surveyed = extent();
    pages = await pagesGivingAway(database, subject, finder);
    for (const id of versionsPointingAt(database, subject, pages)) found.add(id);
    const stored = database.rows<[number]>('SELECT id FROM versions WHERE segment_id NOT NULL').flat();
    const due = stored.filter((id) => !found.has(id) && !read.has(id));
    const total = read.size + due.length;
    for await (const batch of readCopies(project, due, readers)) {
      for (const id of batch.read) read.add(id);
      for (const id of batch.found) found.add(id);
      yield { stage: 'reading', done: read.size, total };
    }
  } while (surveyed !== extent());
  return { pages, versionIds: [...found] };
}
