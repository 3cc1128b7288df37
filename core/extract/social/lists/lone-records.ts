// A list of one has no repetition for DEPTA to find, so it is found by its link.

import { wrapsHeading } from '../../records/headings.ts';
import { headerAbove } from '../../records/records.ts';
import { type Region, regionOf } from '../../records/regions.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { type Address, isPlatform } from '../addresses/address.ts';
import { identityOf } from '../addresses/same-person.ts';
import type { PageContext } from '../page/context.ts';
import { isWebLink, type LinkLeaf, type PageDocument } from '../page/document.ts';
import { isAvatar } from '../page/pictures.ts';
import { isPersonal, topicOf } from '../vocabulary/words.ts';

const MAX_LONE_LEAVES = 20;
const MAX_LONE_RECORDS = 12;

/** The largest node round a link that holds no heading and nobody else. */
function recordAround(doc: PageDocument, link: LinkLeaf, isOther: (href: string) => boolean): TagNode {
  let record: TagNode = link;
  for (
    let parent = link.parent;
    parent?.parent && parent.end - parent.start <= MAX_LONE_LEAVES;
    parent = parent.parent
  ) {
    if (/^(?:ul|ol|tbody|table|main|section)$/.test(parent.tag)) break;
    const before = doc.tree.leaves.slice(parent.start, record.start);
    const beside = [...before, ...doc.tree.leaves.slice(record.end, parent.end)];
    if (beside.some((leaf) => isWebLink(leaf) && leaf.href !== link.href && isOther(leaf.href))) break;
    const isHeaded = parent.children.some((child) => child.end <= record.start && wrapsHeading(child));
    if (isHeaded || before.some((leaf) => leaf.href !== link.href && leaf.chars < 60 && topicOf(leaf.text))) break;
    record = parent;
  }
  return record;
}

/** A link with nothing round it is as likely the signed-in reader, or an author in a footnote. */
export function isRecordLike({ tag, start, end }: TagNode): boolean {
  return tag === 'li' || tag === 'tr' || end - start > 1;
}

/** Tells the addresses that may be a contact's. Null on a page that can have no contacts. */
export function somebodyTestOf({
  doc,
  clues,
  topic,
  corrections,
}: PageContext): ((address: Address) => boolean) | null {
  const hasOwner = clues.identity !== null && (clues.stripped.subject !== 'thing' || clues.isNamed);
  const hasBlogroll = /blog(?:roll|list)/i.test(doc.page.markup);
  if (!hasOwner && !topic && !hasBlogroll && corrections.length === 0) return null;
  const isHeaded = ({ start }: TagNode) =>
    isPersonal(topic?.topic) && topicOf(doc.tree.leaves[start - 1]?.text ?? '') === topic.topic;
  // Where profiles are at `/maria`, so are `/help` and `/rules`; a picture tells them apart, or on a list's page a heading right above.
  const pictured = new Set(doc.links.filter((link) => isAvatar(link) || isHeaded(link)).map(({ href }) => href));
  return (address) => {
    if (!doc.isOnSite(address)) return hasBlogroll && address.parts.length <= 1 && !isPlatform(address);
    const id = identityOf(address)?.id;
    if (!id || id === clues.identity?.id || isPersonal(address.topic)) return false;
    const isLikeOwner = address.subject === null && address.pattern === clues.stripped.pattern;
    return address.subject === 'person' || (isLikeOwner && pictured.has(address.url));
  };
}

/** One region for each link to somebody that no list holds. */
export function loneRegionsOf(doc: PageDocument, lists: Region[], isSomebody: (address: Address) => boolean): Region[] {
  const isListed = new Uint8Array(doc.tree.leaves.length);
  for (const { records } of lists)
    for (const record of records) for (const node of record) isListed.fill(1, node.start, node.end);
  const regions: Region[] = [];
  for (const link of doc.links) {
    if (regions.length === MAX_LONE_RECORDS) break;
    if (isListed[link.start] || doc.isChrome(link)) continue;
    const address = doc.addresses.read(link.href);
    if (!isSomebody(address)) continue;
    const id = identityOf(address)?.id;
    const record = recordAround(doc, link, (href) => {
      const other = doc.addresses.read(href);
      return other.pattern === address.pattern && (identityOf(other)?.id !== id || other.host !== address.host);
    });
    isListed.fill(1, record.start, record.end);
    regions.push(
      regionOf(record.parent ?? record, { layout: 'lone', records: [[record]], header: headerAbove(record) }, null),
    );
  }
  return regions;
}
