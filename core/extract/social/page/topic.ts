// What a page as a whole says that it lists: by its address, its selected tab, its main heading or its title.

import type { RelationFinding } from '../../../model/pages/explanation.ts';
import type { Term } from '../../../model/pages/term.ts';
import { attributeOf } from '../../html/tree.ts';
import { type TagNode, wordsOf } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import { partsOfTitle } from '../../site/headings.ts';
import type { Address } from '../addresses/address.ts';
import { decoded } from '../addresses/address-part.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { isPersonal, type ListTopic, topicOf } from '../vocabulary/words.ts';
import { lineOf, type PageDocument } from './document.ts';

export type TermsOfUrl = (url: string) => Term[];

export interface PageTopic extends Omit<RelationFinding, 'relation'> {
  topic: ListTopic;
}

const SELECTED = /(?<![a-z])(?:active|current|selected)(?![a-z])/i;
const MAX_TAB_CHARS = 30;

export function topicOfAddress(address: Address, readTerms?: TermsOfUrl): PageTopic | null {
  const at = address.parts.findLastIndex((part) => part.topic === address.topic);
  const part = address.parts[at];
  // `/members/maria` is one member, and `/people/maria/photos` no list of people.
  const isPassedThrough = address.parts.slice(at + 1).some((later) => later.subject === 'thing' || later.id !== null);
  if (part?.topic && (isPersonal(part.topic) || !isPassedThrough)) {
    return { topic: part.topic, source: 'address', saw: decoded(part.raw), place: null };
  }
  const last = address.parts.findLast((one) => one.key === null && !one.isPaging);
  // Any spelling of a Greek word, such as `f1loi` or `oifiloimou`; a long slug is an article's title.
  if (!readTerms || !last?.id || !/^\D{4,24}$/.test(last.id) || address.subject === 'thing') return null;
  const terms = readTerms(address.url).filter(
    (term) => term.part === 'path' && last.id?.includes(term.source.toLowerCase()),
  );
  const [term, ...others] = terms.filter(({ stopword }) => !stopword);
  const topic = term?.language === 'el' && others.length === 0 ? topicOf(term.word) : null;
  return topic && { topic, source: 'address', saw: term?.word ?? '', place: null };
}

function isSelected(node: TagNode): boolean {
  const state = attributeOf(node.element, 'aria-current') ?? attributeOf(node.element, 'aria-selected');
  return (state !== undefined && state !== 'false') || SELECTED.test(namesOf(node));
}

function fromTabs(doc: PageDocument): PageTopic[] {
  return doc.links.flatMap((leaf) => {
    if (leaf.chars === 0 || leaf.chars > MAX_TAB_CHARS) return [];
    const tab = lineOf(leaf, 3).find((node) => node.end - node.start <= 3 && isSelected(node));
    const topic = tab && topicOf(leaf.text);
    return topic && isPersonal(topic) ? { topic, source: 'tab', saw: leaf.text, place: doc.placeOf(leaf) } : [];
  });
}

/** The parts of the title, without the site's own name. */
export function titlePartsOf(doc: PageDocument): string[] {
  const siteName = wordsIn(doc.meta('og:site_name')).join('');
  const site = doc.site.replace(/[^a-z\d]/g, '');
  return partsOfTitle(doc.title).filter((part) => {
    const letters = wordsIn(part).join('');
    return (
      letters !== '' &&
      letters !== siteName &&
      !((letters.length > 3 && site.startsWith(letters)) || doc.site.startsWith(`${letters}.`))
    );
  });
}

/** The page's first-level headings, without a logo. */
export function mainHeadingsOf(doc: PageDocument, tags: readonly string[] = ['h1']): TagNode[] {
  const headings: TagNode[] = [];
  const visit = (node: TagNode): void => {
    if (!tags.includes(node.tag)) for (const child of node.children) visit(child);
    else if (node.chars > 0 && !doc.isChrome(node)) headings.push(node);
  };
  visit(doc.tree.root);
  const home = `${doc.address.origin}/`;
  return headings.filter(({ start }) => doc.tree.leaves[start]?.href !== home || doc.page.url === home);
}

function fromWords(text: string, source: 'heading' | 'title', place: number | null): PageTopic[] {
  // "Maria (120 followers)" counts them, and lists nobody.
  const topic = /\(\d[\d.,]*\s\p{L}/u.test(text) ? null : topicOf(text);
  return topic ? [{ topic, source, saw: text, place }] : [];
}

export function pageTopicOf(doc: PageDocument, readTerms?: TermsOfUrl): PageTopic | null {
  const address = topicOfAddress(doc.address, readTerms);
  if (address && address.topic !== 'friends' && address.topic !== 'bystanders') return address;
  const found = [
    ...(address ? [address] : []),
    ...fromTabs(doc),
    ...mainHeadingsOf(doc).flatMap((h1) => fromWords(wordsOf(doc.tree, h1), 'heading', doc.placeOf(h1))),
    ...titlePartsOf(doc).flatMap((part) => fromWords(part, 'title', null)),
  ].filter(({ topic, source }) => {
    // A thread or an article may be called "Friends".
    const isTitleOfThing = doc.address.subject === 'thing' && (source === 'heading' || source === 'title');
    return topic !== 'bystanders' && !(isTitleOfThing && isPersonal(topic));
  });
  // Sites file followers under "Friends", so a word with a direction says more.
  return found.find(({ topic }) => topic === 'followers' || topic === 'following') ?? found[0] ?? null;
}
