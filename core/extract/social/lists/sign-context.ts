import type { ListSign } from '../../../model/pages/explanation.ts';
import type { Region } from '../../records/regions.ts';
import type { Column } from '../../records/table.ts';
import { type Seen, seen } from '../../weigh.ts';
import type { PageDocument } from '../page/document.ts';
import type { OwnerClues } from '../profile/owner-clues.ts';
import { isPersonalName } from '../vocabulary/names.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import type { ListTopic } from '../vocabulary/words.ts';
import type { Caption } from './box.ts';
import type { ListEntry } from './entries.ts';
import { SAMPLE_SIZE } from './sample.ts';

/** One table, as its signs see it. */
export interface SignContext {
  doc: PageDocument;
  clues: OwnerClues;
  isDiscussion: boolean;
  region: Region;
  caption: Caption | null;
  columns: Column[];
  /** Those of its first records. */
  entries: ListEntry[];
  /** What the heading or the page calls this list. */
  word: { topic: ListTopic; saw: string } | null;
  /** Its score over that of the page's best table. */
  shareOfBest: number;
}

/** A sign that holds for the share of records in which `see` finds something, times `degree`. */
export function shareSign(
  { region, entries }: SignContext,
  code: ListSign,
  see: (entry: ListEntry) => string | false | null | undefined,
  degree: number | boolean = 1,
): Seen<ListSign> {
  const saw = degree ? entries.flatMap((entry) => see(entry) || []) : [];
  return seen(code, (Number(degree) * saw.length) / Math.min(SAMPLE_SIZE, region.records.length), saw);
}

/** 0 up to `from`, 1 from `to` on, and a straight line between. */
export function ramp(value: number, from: number, to: number): number {
  return Math.max(0, Math.min(1, (value - from) / (to - from)));
}

/** The last part of an address as a name, which is all that a portrait with no words has. */
export function nameInAddress({ address }: ListEntry): string {
  const slug = address?.subject === 'thing' ? '' : (address?.parts.at(-1)?.id ?? '');
  return slug.replace(/[-_]/g, ' ').replace(/(?<=^| )\p{L}/gu, (letter) => letter.toUpperCase());
}

/** Whether a name leads to a page of the site that is called after it, as `/maria-douka` is. */
export function hasOwnPage({ doc }: SignContext, entry: ListEntry): boolean {
  const { address, name } = entry;
  const isSpelt = () => wordsIn(nameInAddress(entry)).join('') === wordsIn(name).join('');
  return address !== null && doc.isOnSite(address) && isPersonalName(name) && isSpelt();
}

export function isLikeOwner({ doc, clues }: SignContext, { address }: ListEntry): boolean {
  return address !== null && doc.isOnSite(address) && clues.patterns.has(address.pattern);
}
