// The samples that a barren kind must pass before a crawl ends without it.

import type { Reader } from '../../store/database.ts';
import { currentVersionIds } from '../../store/pages/current-version.ts';
import { hasNews, pagesOfBusiest } from '../../store/queries/news.ts';
import { FIRST_PATIENCE, type Kind } from './kind.ts';

/** While a crawl runs, one address in so many of a barren kind is fetched all the same. */
const ONE_SAMPLE_IN = 100;

/** Multiples of the golden ratio spread evenly, whatever the stride at which a kind's ids come. */
export function isOccasionalSample(pageId: number): boolean {
  return (pageId * 0.618_033_988_75) % 1 < 1 / ONE_SAMPLE_IN;
}

/** What a repeating kind earns by each page that is no repeat. */
const REQUESTS_FOR_A_FIND = 100;

/**
 * How many of these pages, up to `enough`, say what no others do. This is asked last, under the site's latest model, so
 * a copy that merely came before its original is no find.
 */
function findsAmong(database: Reader, pageIds: readonly number[], enough: number): number {
  const versionIds = currentVersionIds(database, pageIds);
  let finds = 0;
  for (let at = 0; at < versionIds.length && finds < enough; at++) {
    const later = versionIds.slice(at + 1, at + 1 + REQUESTS_FOR_A_FIND);
    finds += Number(hasNews(database, versionIds[at] as number, later));
  }
  return finds;
}

/** How many more of a kind's skipped addresses to fetch. `unsampled` of them came after its last sample. */
export function sampleSize(database: Reader, kind: Kind, skipped: number, unsampled: number): number {
  // A page that repeats another proves its point. An empty or closed one may be full for somebody else.
  const repeats = kind.cause === 'copy' || kind.cause === 'redirect';
  const enough = repeats ? (kind.barren + skipped) / REQUESTS_FOR_A_FIND : 1;
  const finds = findsAmong(database, repeats ? kind.triedIds : [...kind.triedIds, ...kind.ledToIds], enough);
  if (finds >= enough) return skipped;
  const isProven = repeats || (kind.cause === 'login' && kind.isBesidePosts);
  const occasional = unsampled === skipped ? kind.barrenInARow - FIRST_PATIENCE : 0;
  const ofUnsampled = Math.ceil(Math.sqrt(unsampled) / (isProven ? 4 : 1)) - occasional;
  return Math.max(ofUnsampled, finds * REQUESTS_FOR_A_FIND - kind.barren, 2 * FIRST_PATIENCE - kind.barrenInARow);
}

/** Half are pages of the people who appear most, whose lists and walls are the least likely to be empty. The rest are spread evenly. */
export function drawSample(database: Reader, pageIds: number[], size: number): number[] {
  if (size >= pageIds.length) return pageIds;
  const busiest = new Set(pagesOfBusiest(database, pageIds, Math.ceil(size / 2)));
  const rest = pageIds.filter((id) => !busiest.has(id));
  const count = size - busiest.size;
  const spread = Array.from(
    { length: count },
    (_, at) => rest[Math.floor(((at + 0.5) * rest.length) / count)] as number,
  );
  return [...busiest, ...spread];
}
