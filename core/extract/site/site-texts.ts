// Text that is the same on most pages of a template is the site's (RoadRunner: Crescenzi, Mecca and Merialdo, 2001).

import { fingerprintOf } from '../discussion/fingerprint.ts';
import { groupBy } from '../join.ts';
import { partsOfTitle } from './headings.ts';
import type { LocatedPage } from './observed-page.ts';
import { stepsKeyOf } from './pattern-tree.ts';

const MIN_ADDRESSES = 3;
const MIN_SHARE = 0.5;
/** A notice heads only the pages that have nothing to show, and no name heads the pages of so many members. */
const MIN_SHARE_OF_OWNED = 0.1;

/** The pages of one thread or list share their heading, so they count as one. */
function sharedAmong<Value extends string | number>(
  pages: readonly LocatedPage[],
  valuesOf: (page: LocatedPage) => readonly Value[],
  share = MIN_SHARE,
): Value[] {
  const addresses = groupBy(pages, (page) => [stepsKeyOf(page)]);
  const counts = new Map<Value, number>();
  for (const same of addresses.values()) {
    for (const value of new Set(same.flatMap(valuesOf))) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const least = Math.max(MIN_ADDRESSES, share * addresses.size);
  return [...counts].flatMap(([value, count]) => (count >= least ? [value] : [])).sort();
}

function fingerprintsOf(texts: readonly string[]): number[] {
  return texts.flatMap((text) => fingerprintOf(text) ?? []);
}

export function titleTextsOf(pages: readonly LocatedPage[]): number[] {
  const titleOf = ({ observations }: LocatedPage) => observations.headings.find(({ slot }) => slot === 'title');
  return fingerprintsOf(sharedAmong(pages, (page) => partsOfTitle(titleOf(page)?.text ?? '')));
}

export function headingTextsOf(pages: readonly LocatedPage[], areOwned: boolean): number[] {
  const textsOf = ({ observations }: LocatedPage) => observations.headings.flatMap(({ text }) => partsOfTitle(text));
  return fingerprintsOf(sharedAmong(pages, textsOf, areOwned ? MIN_SHARE_OF_OWNED : MIN_SHARE));
}

export function contentTextsOf(pages: readonly LocatedPage[]): number[] {
  return sharedAmong(pages, ({ observations: { people, talk } }) => [
    ...(people?.fields ?? []),
    ...(talk?.posts ?? []),
  ]);
}
