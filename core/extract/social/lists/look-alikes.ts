// DEPTA may cut a directory badly: two people to a row, or a few drawn unlike the rest. Their links are still alike.

import { groupBy } from '../../join.ts';
import { leavesOf, type TagNode } from '../../records/tag-tree.ts';
import { isWebLink, type LinkLeaf, type PageDocument } from '../page/document.ts';
import { areGivenNames } from '../vocabulary/names.ts';
import type { ListCandidate } from './candidates.ts';
import { type ListEntry, spareName, usualAddress } from './entries.ts';

const MARKS_WORDS = /^(?:#text|a|span|b|strong|i|em|u|font|img)$/;

/** The tags from `top` down to a leaf, without those that only style its words. */
function blocksDownTo(leaf: TagNode, top: TagNode): string {
  let path = '';
  for (let node: TagNode | null = leaf; node && node !== top; node = node.parent)
    if (!MARKS_WORDS.test(node.tag)) path = `${node.tag}/${path}`;
  return path;
}

/** A directory's entries, and those of the other links in it that have their pattern and stand as they do. */
export function withLookAlikes(
  doc: PageDocument,
  { region }: ListCandidate,
  entries: ListEntry[],
  candidates: readonly ListCandidate[],
): ListEntry[] {
  const usual = usualAddress(entries);
  if (!usual || region.layout === 'lone') return entries;
  const { parent } = region;
  const known = new Set(entries.map(({ address }) => address?.url));
  const isUsual = ({ href }: LinkLeaf) => {
    const { host, pattern } = doc.addresses.read(href);
    return host === usual.host && pattern === usual.pattern;
  };
  const links = leavesOf(doc.tree, [parent]).filter(isWebLink).filter(isUsual);
  const paths = new Set(links.filter(({ href }) => known.has(href)).map((link) => blocksDownTo(link, parent)));
  const isTaken = new Uint8Array(doc.tree.leaves.length);
  for (const { node } of entries) isTaken[node.start] = 1;
  for (const { caption, region: other } of candidates)
    if (caption?.topic && caption.topic !== 'members') isTaken.fill(1, other.start, other.end);
  const strays = links.filter(
    (link) => !known.has(link.href) && !isTaken[link.start] && paths.has(blocksDownTo(link, parent)),
  );
  const added = [...groupBy(strays, ({ href }) => [href])].flatMap(([url, leaves]): ListEntry[] => {
    const address = doc.addresses.read(url);
    const node = spareName(leaves, address);
    return node ? [{ row: -1, record: leaves, leaves, address, name: node.text, node }] : [];
  });
  // Where every page is at `/node/12`, a row's party and town have the pattern too.
  const arePeople = usual.subject === 'person' || areGivenNames(added.map(({ name }) => name));
  return arePeople ? [...entries, ...added].sort((one, other) => one.node.start - other.node.start) : entries;
}
