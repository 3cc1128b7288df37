// DEPTA may cut a directory badly: two people to a row, or a section drawn unlike the rest. Their links are still alike.

import { groupBy } from '../../join.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import type { Zone } from '../../records/zones.ts';
import type { LinkLeaf, PageDocument } from '../page/document.ts';
import { areGivenNames } from '../vocabulary/names.ts';
import type { ListCandidate } from './candidates.ts';
import { type ListEntry, spareName, usualAddress } from './entries.ts';

const MARKS_WORDS = /^(?:#text|a|span|b|strong|i|em|u|font|img)$/;

/** The tags from the root down to a leaf, without those that only style its words. */
function blocksAbove(leaf: TagNode): string {
  let path = '';
  for (let node: TagNode | null = leaf; node; node = node.parent)
    if (!MARKS_WORDS.test(node.tag)) path = `${node.tag}/${path}`;
  return path;
}

const opensLine = ({ startsLine, parent, start }: TagNode) => startsLine || parent?.start === start;

/** The page's further links that stand as its entries do, and have a directory's pattern or lead to a site's front. */
export function lookAlikesOf(
  doc: PageDocument,
  { zone, relation }: { zone: Zone; relation: 'members' | 'blogroll' },
  entries: ListEntry[],
  candidates: readonly ListCandidate[],
): ListEntry[] {
  const usual = usualAddress(entries);
  if (!usual) return [];
  const isTaken = new Uint8Array(doc.tree.leaves.length);
  // A row may link its portrait and its name to two addresses of one page.
  for (const { node, leaves } of entries)
    for (const leaf of leaves) if (leaf === node || leaf.tag === 'img') isTaken[leaf.start] = 1;
  for (const { caption, region, saidPeople } of candidates)
    if (saidPeople === false || (caption?.topic && ![relation, 'links'].includes(caption.topic)))
      isTaken.fill(1, region.start, region.end);
  const isUsual = (link: LinkLeaf) => {
    const address = doc.addresses.read(link.href);
    const isAlike =
      relation === 'blogroll'
        ? opensLine(link) && address.parts.length === 0 && !doc.isOnSite(address)
        : address.host === usual.host && address.pattern === usual.pattern;
    return isAlike && doc.zones.of(link) === zone;
  };
  const links = doc.links.filter(isUsual);
  const known = new Set(entries.map(({ address }) => address?.url));
  const paths = new Set(links.filter(({ href }) => known.has(href)).map(blocksAbove));
  const strays = links.filter((link) => !known.has(link.href) && !isTaken[link.start] && paths.has(blocksAbove(link)));
  const found = [...groupBy(strays, ({ href }) => [href])].flatMap(([url, leaves]): ListEntry[] => {
    const address = doc.addresses.read(url);
    const node = spareName(leaves, address);
    return node ? [{ row: -1, record: leaves, leaves, address, name: node.text, node }] : [];
  });
  // Where every page is at `/node/12`, a row's party and town have the pattern too.
  return relation === 'blogroll' || usual.subject === 'person' || areGivenNames(found.map(({ name }) => name))
    ? found
    : [];
}
