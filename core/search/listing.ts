// What the project's database says of the pages. The index holds only their words, so a removed site, a new version or a
// copy takes effect without touching it.

import { inRuns } from '../network/slices.ts';
import type { Reader } from '../store/database.ts';
import { removedPages } from '../store/decisions/removed.ts';
import { lastVersionIdOf } from '../store/pages/versions.ts';
import {
  allRedirects,
  type PostStamp,
  postStampsIn,
  searchablePagesIn,
  searchableVersion,
  versionsWithoutCopy,
} from '../store/queries/searchable.ts';
import type { IndexedPage } from './index/text-index.ts';

export type ListedPage = [
  versionId: number,
  signature: string,
  pageId: number,
  url: string,
  site: string,
  language: string | null,
  format: string,
  copyOf: number | null,
  imported: number,
  isProfile: number,
  isList: number,
  hasPeople: number,
];

export interface IndexListing {
  /** Runs of `ListedPage` as JSON, which crosses to another thread faster than arrays do. */
  runs: string[];
  redirects: [from: number, to: number][];
  removedPageIds: number[];
  /** Erasure takes a version's stored copy away, and an index that holds such a version has to go. */
  versionsWithoutCopy: number[];
  lastVersionId: number;
}

export async function readListing(database: Reader): Promise<IndexListing> {
  const lastVersionId = lastVersionIdOf(database);
  const runs: string[] = [];
  await inRuns(0, lastVersionId, (range) => runs.push(searchablePagesIn(database, range)));
  return {
    runs,
    redirects: allRedirects(database),
    removedPageIds: [...removedPages(database)],
    versionsWithoutCopy: versionsWithoutCopy(database),
    lastVersionId,
  };
}

export async function readPostStamps(database: Reader): Promise<PostStamp[]> {
  const runs: PostStamp[][] = [];
  await inRuns(0, lastVersionIdOf(database), (range) => runs.push(postStampsIn(database, range)));
  return runs.flat();
}

/** All that the index needs of a version but its text. Undefined if it is not to be found. */
export function describeVersion(database: Reader, versionId: number): Omit<IndexedPage, 'text'> | undefined {
  const row = searchableVersion(database, versionId);
  return row && { ...row, terms: JSON.parse(row.terms) };
}
