// What a page says about one of its lists: the heading above it, or failing that the names in its markup.

import { isHeading, isHeadingTag, MAX_HEADING_CHARS } from '../../records/headings.ts';
import type { Region } from '../../records/regions.ts';
import { holds, type TagNode, wordsOf } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import { isWebLink, lineOf, type PageDocument } from '../page/document.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { isPersonal, type ListTopic, labelOf, PHRASES, topicOf } from '../vocabulary/words.ts';
import { type Caption, labelBelow, linkInBox, markupAround } from './box.ts';

/** Room for a count, a "see all" link, a pager or an alphabet between a heading and its list. */
const MAX_LEAVES_BETWEEN = 40;
/** Words that are not marked as a heading count only right above the list. */
const MAX_LEAVES_BELOW_LABEL = 3;
/** A heading with more than this after it in its own box heads that box, and not the next. */
const MAX_LEAVES_IN_OWN_BOX = 3;
const MIN_TELLING_CHARS = 12;

/** The highest ancestor of a node that does not hold the list. */
function branchOf(node: TagNode, first: TagNode): TagNode {
  return node.parent && !holds(node.parent, first) ? branchOf(node.parent, first) : node;
}

function headingAround(leaf: TagNode, first: TagNode): TagNode | null {
  const line = lineOf(leaf, 5).filter((node) => !holds(node, first));
  return line.find((node) => isHeadingTag(node.tag) && node.chars > 0) ?? line.find(isHeading) ?? null;
}

/** Tabs and counters name several relations side by side, and head nothing. */
function standsAmongRelations({ tree }: PageDocument, leaf: TagNode, first: TagNode, topic: ListTopic): boolean {
  const branch = branchOf(leaf, first);
  const start = branch === leaf || branch.end - branch.start < 3 ? leaf.start - 1 : branch.start;
  const beside = tree.leaves.slice(Math.max(0, start, leaf.start - 4), first.start).filter((one) => one !== leaf);
  const isOther = (other: ListTopic | null) => isPersonal(other) && other !== topic;
  const links = beside.filter((one) => one.href && one.href !== leaf.href && holds(branch, one));
  return (leaf.href !== null && links.length > 1) || beside.some((one) => one.chars < 30 && isOther(topicOf(one.text)));
}

/** On a list's own page, "Online" heads a part of the list, "Last activity" a column, and a plain link leads to another list. */
function isBesideThePoint({ page }: PageDocument, heading: TagNode | null, leaf: TagNode): boolean {
  return (
    PHRASES.means(wordsIn(leaf.text.replace(/\d/g, '')), 'presence') ||
    (labelOf(leaf.text) !== null && !isPersonal(topicOf(leaf.text))) ||
    (!heading && !!leaf.href && leaf.href !== page.url)
  );
}

/** "Ann and Ben are now friends" is a sentence about other people, where "Ann's friends" on her page is a heading. */
function isNews({ tree, address, addresses }: PageDocument, leaf: TagNode): boolean {
  const before = tree.leaves[leaf.start - 1];
  const goesOn = !leaf.startsLine && /^\p{Ll}/u.test(leaf.text);
  if (!goesOn || !isWebLink(before) || !holds(leaf.parent ?? leaf, before)) return false;
  return !addresses.read(before.href).ids.some((id) => address.ids.includes(id));
}

/** A thread or an article may be called "Friends". */
function isTitleOfThing({ address }: PageDocument, { tag }: TagNode, text: string): boolean {
  return tag === 'h1' && address.subject === 'thing' && !isPersonal(address.topic) && isPersonal(topicOf(text));
}

function headingAbove(doc: PageDocument, region: Region, first: TagNode): Caption | null {
  const { tree } = doc;
  const top = region.header ?? first;
  let distance = 0;
  let tellingLinks = 0;
  for (let at = top.start - 1; at >= 0 && at >= top.start - MAX_LEAVES_BETWEEN && tellingLinks < 4; at--) {
    const leaf = tree.leaves[at];
    if (!leaf || leaf.chars === 0) {
      tellingLinks += leaf?.href ? 1 : 0;
      continue;
    }
    const heading = headingAround(leaf, first);
    const node = heading ?? leaf;
    const text = wordsOf(tree, node);
    // A form that filters the list may stand between it and its heading.
    if (leaf.element.tagName === 'label' && !heading) continue;
    const mayLabel = distance++ < MAX_LEAVES_BELOW_LABEL && leaf.chars <= MAX_HEADING_CHARS;
    if (isPersonal(doc.address.topic) && isBesideThePoint(doc, heading, leaf)) continue;
    const topic = (heading || mayLabel) && !isTitleOfThing(doc, node, text) ? topicOf(text) : null;
    const branch = branchOf(node, first);
    const opensParagraph = !heading && branch.chars - node.chars > MAX_HEADING_CHARS;
    const isInOwnBox =
      opensParagraph || branch.end - node.end > MAX_LEAVES_IN_OWN_BOX || closesBox(branch, node, first);
    if (heading && isHeadingTag(heading.tag)) {
      // A heading does not head the sections of its own rank that follow it.
      return isInOwnBox || (heading.tag === first.tag && first.linkChars < first.chars)
        ? null
        : { topic, text, source: 'heading', node };
    }
    if (topic && !isInOwnBox && !standsAmongRelations(doc, leaf, first, topic) && !isNews(doc, leaf)) {
      return { topic, text, source: 'heading', node };
    }
    if (heading && !isInOwnBox && !topic && /\p{L}{2}/u.test(text) && !leaf.href) {
      return { topic: null, text, source: 'heading', node };
    }
    tellingLinks += leaf.href && leaf.chars >= MIN_TELLING_CHARS ? 1 : 0;
  }
  return null;
}

/** Whether the heading's branch is a box with content of its own, beside a box of the same kind that holds the list. */
function closesBox(branch: TagNode, heading: TagNode, first: TagNode): boolean {
  const sibling = branch.parent?.children.find((child) => holds(child, first));
  const isBox = branch.tag !== 'tr' && branch.end > heading.end && branch.tag === sibling?.tag;
  return isBox && namesOf(branch) === namesOf(sibling);
}

export function captionOf(doc: PageDocument, region: Region): Caption | null {
  const first = region.records[0]?.[0];
  if (!first) return null;
  const heading = headingAbove(doc, region, first);
  if (heading?.topic && heading.topic !== 'links') return heading;
  const markup = markupAround(region, first);
  // A heading in unknown words may say "Visitors" above a box styled for friends. A blogroll may be called anything.
  if (markup && (!heading || !isPersonal(markup.topic))) return markup;
  const isUnheaded = !heading || heading.node.tag === 'h1' || heading.node.linkChars > 0;
  return (isUnheaded ? (linkInBox(doc, region, first) ?? labelBelow(doc, region, first)) : null) ?? heading;
}
