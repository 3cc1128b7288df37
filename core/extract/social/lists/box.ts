// What the box round a list says about it without a heading: by its markup, or by its link to the whole list.

import { attributeOf } from '../../html/tree.ts';
import type { Region } from '../../records/regions.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import { isWebLink, lineOf, type PageDocument } from '../page/document.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { isPersonal, type ListTopic, TOPICS, wordsInNames } from '../vocabulary/words.ts';

/** Room for a title, a count and "see all". */
const MAX_LEAVES_BESIDE = 4;

export interface Caption {
  topic: ListTopic | null;
  text: string;
  source: 'heading' | 'markup';
  node: TagNode;
}

export function markupAround(region: Region, first: TagNode): Caption | null {
  for (const node of lineOf(first, 5)) {
    // A wrapper of much more than the list is named for the page.
    if (node.end - node.start > region.end - region.start + 8) break;
    const text = `${namesOf(node)} ${attributeOf(node.element, 'aria-label') ?? ''}`.trim();
    const found = TOPICS.find(wordsInNames(text)).flatMap(({ meaning }) => (meaning === 'idioms' ? [] : meaning));
    const named = /xoxo/.test(text) && found.includes('links') ? ['blogroll' as const] : found;
    const isAside = wordsIn(text).some((word) =>
      /^(?:suggest|recommend|visitor|comment|similar|related|activity)/.test(word),
    );
    // Sites style every list of people with one class, such as `follower`, so a record's own class names no relation.
    const topic = isAside ? 'bystanders' : node === first ? null : named.find((t) => t === 'blogroll' || isPersonal(t));
    if (topic) return { topic, text, source: 'markup', node };
  }
  return null;
}

/** A box on a profile that links to one of the owner's lists shows the start of that list, in any language. */
export function linkInBox(doc: PageDocument, { start, end }: Region, first: TagNode): Caption | null {
  const { ids, topic: pageTopic } = doc.address;
  const box = lineOf(first, 5).findLast((node) => node.end - node.start <= end - start + MAX_LEAVES_BESIDE);
  if (!box || ids.length === 0 || isPersonal(pageTopic)) return null;
  const beside = [...doc.tree.leaves.slice(box.start, start), ...doc.tree.leaves.slice(end, box.end)];
  const captions = beside.filter(isWebLink).flatMap((node): Caption[] => {
    const { topic, url, ids: linked } = doc.addresses.read(node.href);
    return isPersonal(topic) && linked.join() === ids.join() ? [{ topic, text: url, source: 'markup', node }] : [];
  });
  return new Set(captions.map(({ topic }) => topic)).size === 1 ? (captions[0] ?? null) : null;
}
