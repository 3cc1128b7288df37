import type { ListSign } from '../../model/explanation.ts';
import type { Region } from '../records/regions.ts';
import type { Column } from '../records/table.ts';
import { type Seen, seen } from '../weigh.ts';
import type { Caption } from './box.ts';
import type { Entry } from './entries.ts';
import type { OwnerClues } from './owner-clues.ts';
import { SAMPLE_SIZE } from './rule.ts';
import type { Scene } from './scene.ts';
import type { Topic } from './words.ts';

/** One table, as its signs see it. */
export interface Sighting {
  scene: Scene;
  clues: OwnerClues;
  region: Region;
  caption: Caption | null;
  columns: Column[];
  /** Those of its first records. */
  entries: Entry[];
  /** What the heading or the page calls this list. */
  word: { topic: Topic; saw: string } | null;
  /** Its score over that of the page's best table. */
  shareOfBest: number;
}

/** A sign that holds for the share of records in which `see` finds something, times `degree`. */
export function shareSign(
  { region, entries }: Sighting,
  code: ListSign,
  see: (entry: Entry) => string | false | null | undefined,
  degree: number | boolean = 1,
): Seen<ListSign> {
  const saw = degree ? entries.flatMap((entry) => see(entry) || []) : [];
  return seen(code, (Number(degree) * saw.length) / Math.min(SAMPLE_SIZE, region.records.length), saw);
}

/** 0 up to `from`, 1 from `to` on, and a straight line between. */
export function ramp(value: number, from: number, to: number): number {
  return Math.max(0, Math.min(1, (value - from) / (to - from)));
}

export function isLikeOwner({ scene, clues }: Sighting, { address }: Entry): boolean {
  return address !== null && scene.isOnSite(address) && clues.patterns.has(address.pattern);
}
