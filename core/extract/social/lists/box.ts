// What the box round a list says about it without a heading: by its markup, by a label under it, or by its link to the whole list.

import { attributeOf } from '../../html/tree.ts';
import { MAX_HEADING_CHARS } from '../../records/headings.ts';
import type { Region } from '../../records/regions.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import { isWebLink, lineOf, type PageDocument } from '../page/document.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { isPersonal, type ListTopic, TOPICS, topicOf, wordsInNames } from '../vocabulary/words.ts';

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

/** A tile of portraits may say under them what they are, and how many. */
export function labelBelow({ tree }: PageDocument, { start, end }: Region, first: TagNode): Caption | null {
  const box = lineOf(first, 5).findLast((node) => node.start === start && node.end <= end + MAX_LEAVES_BESIDE);
  const [label, other] = tree.leaves.slice(end, box?.end ?? end).filter(({ text }) => /\p{L}/u.test(text));
  const topic = label && !other && !label.href && label.chars <= MAX_HEADING_CHARS ? topicOf(label.text) : null;
  return label && isPersonal(topic) ? { topic, text: label.text, source: 'heading', node: label } : null;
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
