// Most pages of a crawl are about nobody. One pass over the parsed page spares them the search for lists.

import type { Link } from '../../model/findings.ts';
import type { Outline } from '../html/outline.ts';
import type { HtmlPage } from '../html/page.ts';
import { isSeen } from '../html/text.ts';
import { type Element, isText, parentOf } from '../html/tree.ts';
import { isHeadingTag, MAX_HEADING_CHARS } from '../records/headings.ts';
import type { Address } from './address.ts';
import { decoded } from './address-part.ts';
import { wordsIn } from './lexicon.ts';
import { holdsGivenName, isHeadline } from './names.ts';
import { type TermReader, topicOfAddress } from './page-topic.ts';
import { AVATAR } from './signs.ts';
import { ADDRESS_WORDS, isPersonal, LABELS, TOPICS, topicOfWords, wordsInNames } from './words.ts';

/** A word for a relation is enough. Any other trace, such as a name or a portrait, must come twice. */
const ENOUGH = 2;
/** A link's text, or a part of an address, with more words is a title and not the name of a kind of page. */
const MAX_NAMING_WORDS = 3;
const TITLE_IN_PATH = new RegExp(`/(?![~@])(?:[^/?-]+-){${MAX_NAMING_WORDS + 1}}[^/?]*`, 'g');

function tracesInText(text: string, element: Element): number {
  const words = wordsIn(text);
  const topic = topicOfWords(words);
  // Among a hundred linked headlines, some hold "home", "work" or "friends" by chance. None of them is a field's label.
  if (element.tagName === 'a' && words.length > MAX_NAMING_WORDS && isHeadline(text)) return Number(isPersonal(topic));
  const isMenuItem = element.tagName === 'a' && !isHeadingTag(parentOf(element)?.tagName ?? '');
  if (topic && topic !== 'bystanders' && (isPersonal(topic) || !isMenuItem)) return ENOUGH;
  return LABELS.find(words).length + (holdsGivenName(text) ? 1 : 0);
}

function tracesInNames(names: string): number {
  const isList = TOPICS.find(wordsInNames(names)).some(({ meaning }) => isPersonal(meaning) || meaning === 'blogroll');
  return isList || names.includes('xoxo') ? ENOUGH : AVATAR.test(names) ? 1 : 0;
}

function tracesInLinks(links: Link[]): number {
  const paths = links.map(({ url }) => url.slice(url.indexOf('/', 'https://'.length)).replace(TITLE_IN_PATH, '/'));
  const text = paths.map((path) => (path.includes('%') ? decoded(path) : path)).join(' ');
  const words = wordsInNames(text);
  const lists = TOPICS.find(words).filter(({ meaning }) => isPersonal(meaning) || meaning === 'members');
  return lists.length + ADDRESS_WORDS.find(words, 'person').length + (text.match(/\/[~@]/g)?.length ?? 0);
}

/** False only for a page that has none of the words, names, pictures and links that the rules go by. */
export function mayBeAboutPeople(
  page: HtmlPage,
  { links }: Outline,
  address: Address,
  readTerms?: TermReader,
): boolean {
  if (address.subject === 'person' || topicOfAddress(address, readTerms)) return true;
  let traces = 0;
  const inNames = new Map<string, number>();
  for (const element of page.elements) {
    if (traces >= ENOUGH) return true;
    if (!isSeen(element)) continue;
    for (const { name, value } of element.attrs) {
      if (name === 'class' || name === 'id' || name === 'aria-label') {
        const found = inNames.get(value) ?? tracesInNames(value);
        inNames.set(value, found);
        traces += found;
      } else if (element.tagName === 'img' ? AVATAR.test(value) : value.startsWith('mailto:')) traces++;
    }
    for (const child of element.childNodes) {
      const text = isText(child) ? child.value.trim() : '';
      if (text && text.length <= MAX_HEADING_CHARS) traces += tracesInText(text, element);
    }
  }
  return traces >= ENOUGH || traces + tracesInLinks(links) >= ENOUGH;
}
