// Scores a region by how much of the page it covers, so that the main list comes first.

import { leafCountOf, type Region } from './regions.ts';
import type { TagTree } from './tag-tree.ts';
import type { Zone } from './zones.ts';

const ZONE_WEIGHT: Record<Zone, number> = { main: 1, side: 0.4, menu: 0.1, footer: 0.1 };
/** Long prose makes a record no more of a record. */
const MAX_COUNTED_CHARS = 300;
const MAX_COUNTED_LEAVES = 25;
const CHARS_PER_LEAF = 8;
const CHARS_PER_IMAGE = 25;

export function scoreOf(tree: TagTree, { records }: Region, zone: Zone): number {
  let cover = 0;
  let allLeaves = 0;
  let mostLeaves = 0;
  let linked = 0;
  for (const record of records) {
    let chars = 0;
    let hasImage = false;
    let hasLink = false;
    for (const node of record) {
      chars += node.chars;
      for (let at = node.start; at < node.end; at++) {
        hasImage ||= tree.leaves[at]?.tag === 'img';
        hasLink ||= Boolean(tree.leaves[at]?.href);
      }
    }
    const leaves = leafCountOf(record);
    cover += Math.min(chars, MAX_COUNTED_CHARS) + CHARS_PER_LEAF * Math.min(leaves, MAX_COUNTED_LEAVES);
    cover += hasImage ? CHARS_PER_IMAGE : 0;
    allLeaves += leaves;
    mostLeaves = Math.max(mostLeaves, leaves);
    linked += hasLink ? 1 : 0;
  }
  const meanLeaves = allLeaves / records.length;
  // The boxes of a layout are few and uneven; a menu's items hold one thing each; paragraphs link nowhere.
  const evenness = Math.sqrt(meanLeaves / Math.max(1, mostLeaves));
  const repetition = records.length / (records.length + 2);
  const richness = meanLeaves < 1.5 ? 0.5 : 1;
  const linking = 0.6 + (0.4 * linked) / records.length;
  return cover * evenness * repetition * richness * linking * ZONE_WEIGHT[zone];
}
