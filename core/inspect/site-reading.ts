import { stepsOf } from '../extract/site/pattern.ts';
import { speaksOf } from '../extract/site/said-roles.ts';
import { AddressReader } from '../extract/social/addresses/address.ts';
import type { SiteReading } from '../model/pages/site-reading.ts';
import type { GraphStructure } from '../network/derive/derive.ts';
import { tallyOf } from '../network/tally.ts';
import type { Reader } from '../store/database.ts';
import { linkedUrls } from '../store/pages/links.ts';
import { readableObservationsOf, siteModelOf } from '../store/pages/site-models.ts';
import type { SiteKindsRequest, SortedKind } from './site-kinds.ts';

/** A box of recent topics has fewer. */
const MIN_DISCUSSIONS_OF_INDEX = 8;
const MAX_LINKS = 500;

/** The model has no use for indexes, and calls them `other`. */
function isIndex(database: Reader, { role, isSaid, examples }: SortedKind, discussions: SortedKind[]): boolean {
  if (role !== 'other' || isSaid || discussions.length === 0) return false;
  const addresses = new AddressReader();
  const isDiscussion = (url: string) => {
    const steps = stepsOf(addresses.read(url));
    return discussions.some((kind) => speaksOf(kind, steps));
  };
  return examples.some(
    ({ versionId }) =>
      linkedUrls(database, versionId, MAX_LINKS).filter(isDiscussion).length >= MIN_DISCUSSIONS_OF_INDEX,
  );
}

export async function siteReadingOf(
  database: Reader,
  structure: GraphStructure,
  site: string,
  sort: (request: SiteKindsRequest) => Promise<SortedKind[]>,
): Promise<SiteReading> {
  const pages = readableObservationsOf(database, site);
  const sorted = await sort({ site, pages, model: siteModelOf(database, site) });
  const tallies = await tallyOf(
    database,
    structure,
    sorted.map(({ versionIds }) => versionIds),
  );
  const discussions = sorted.filter(({ role }) => role === 'discussion');
  const kinds = sorted.map((one, at) => {
    const { versionIds, ...kind } = one;
    const role = isIndex(database, one, discussions) ? 'index' : kind.role;
    return { ...kind, role, pages: versionIds.length, people: 0, posts: 0, ties: 0, ...tallies[at] };
  });
  kinds.sort(
    (a, b) =>
      Number(b.doubt !== null) - Number(a.doubt !== null) || b.people + b.ties - a.people - a.ties || b.pages - a.pages,
  );
  return { kinds, otherPages: pages.length - kinds.reduce((sum, kind) => sum + kind.pages, 0) };
}
