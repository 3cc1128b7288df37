// Finds every page and stored copy that holds something of one person. It changes nothing.

import { Readable } from 'node:stream';
import { rereadRequestFor } from '../intake/rereading/extract-again.ts';
import type { SurveyProgress } from '../model/decisions/erasure.ts';
import { inRuns } from '../network/slices.ts';
import type { Reader } from '../store/database.ts';
import { BLANK_ORIGIN, type ErasedHashes, erasedBy, hashesOf } from '../store/erasure/erased.ts';
import { addressesIn, pageIdsOf, versionsPointingAt } from '../store/erasure/page-queries.ts';
import { finderAt } from '../store/erasure/traces.ts';
import { lastPageId } from '../store/pages/pages.ts';
import { lastVersionIdOf } from '../store/pages/versions.ts';
import type { Project } from '../store/project.ts';
import { storedVersionIds } from '../store/queries/versions.ts';
import type { RereadRequest } from '../visit/reading/reread.ts';
import { finderOf, type Subject } from './subject.ts';

interface TracedPage {
  id: number;
  /** False for somebody else's page whose address gives the person away. */
  isTheirs: boolean;
}

const COPIES_PER_TASK = 32;

async function pagesGivingAway(database: Reader, subject: Subject): Promise<TracedPage[]> {
  const tokens = new Set(subject.tokens);
  const [erased, finder] = [erasedBy((token) => tokens.has(token)), finderOf(subject)];
  const found: TracedPage[] = [];
  await inRuns(0, lastPageId(database), (range) => {
    for (const [id, url, isOnReadSite] of addressesIn(database, range)) {
      if (url.startsWith(BLANK_ORIGIN) || !finder.givesAway(url)) continue;
      // A site that has been read keeps its name, which other people's addresses hold too.
      if (!isOnReadSite || finderAt(erased, url).givesAway(url)) found.push({ id, isTheirs: erased.has(url) });
    }
  });
  return found;
}

export interface Spotters {
  /** Says of each document whether it holds anything of the people with these hashes. */
  spot(batch: { requests: RereadRequest[]; erased: ErasedHashes }): Promise<boolean[]>;
  concurrency: number;
}

/** Reads stored copies, a few at a time. One that is damaged cannot be cleared, and so counts as found. */
function readCopies(
  project: Project,
  versionIds: number[],
  erased: ErasedHashes,
  spotters: Spotters,
): AsyncIterable<{ read: number[]; found: number[] }> {
  const batches = Array.from({ length: Math.ceil(versionIds.length / COPIES_PER_TASK) }, (_, batch) =>
    versionIds.slice(batch * COPIES_PER_TASK, (batch + 1) * COPIES_PER_TASK),
  );
  const readBatch = async (read: number[]) => {
    const requests = await Promise.all(read.map((id) => rereadRequestFor(project, id).catch(() => null)));
    const verdicts = await spotters.spot({ requests: requests.filter((request) => request !== null), erased });
    const cleared = read.filter((_, at) => requests[at]).filter((_, at) => !verdicts[at]);
    return { read, found: read.filter((id) => !cleared.includes(id)) };
  };
  return Readable.from(batches).map(readBatch, { concurrency: spotters.concurrency });
}

export interface PersonTraces {
  pages: TracedPage[];
  /** The versions that name the person or link to them. */
  versionIds: number[];
}

export async function* survey(
  project: Project,
  subject: Subject,
  spotters: Spotters,
): AsyncGenerator<SurveyProgress, PersonTraces> {
  const { database } = project;
  const erased = hashesOf(database, subject.tokens);
  const extent = () => `${lastPageId(database)} ${lastVersionIdOf(database)}`;
  const read = new Set<number>();
  const found = new Set<number>();
  let pages: TracedPage[];
  let surveyed: unknown;
  // An import may store more meanwhile.
  do {
    surveyed = extent();
    pages = await pagesGivingAway(database, subject);
    const pageIds = pages.map(({ id }) => id);
    for (const id of versionsPointingAt(database, subject.accountIds, pageIds)) found.add(id);
    const due = storedVersionIds(database).filter((id) => !found.has(id) && !read.has(id));
    const total = read.size + due.length;
    for await (const batch of readCopies(project, due, erased, spotters)) {
      for (const id of batch.read) read.add(id);
      for (const id of batch.found) found.add(id);
      yield { stage: 'reading', done: read.size, total };
    }
  } while (surveyed !== extent());
  return { pages, versionIds: [...found] };
}

/** How many pages that have been read are the person's own, and how many others show them. */
export function countPages(
  database: Reader,
  { pages, versionIds }: PersonTraces,
): { ownPages: number; cutPages: number } {
  const pageIds = pageIdsOf(database, versionIds);
  const own = new Set(pages.flatMap(({ id, isTheirs }) => (isTheirs ? id : [])));
  const ownPages = pageIds.filter((id) => own.has(id)).length;
  return { ownPages, cutPages: pageIds.length - ownPages };
}
