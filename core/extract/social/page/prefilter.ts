// Most pages of a crawl are about nobody. One pass over the parsed page spares them the search for lists.

import { afterOrigin } from '../../../url/normalise.ts';
import type { PageBasics } from '../../html/outline.ts';
import type { HtmlPage } from '../../html/page.ts';
import { isSeen } from '../../html/text.ts';
import { type Element, isText, type Node, parentOf } from '../../html/tree.ts';
import { isHeadingTag, MAX_HEADING_CHARS } from '../../records/headings.ts';
import { remembering } from '../../remembering.ts';
import type { Address } from '../addresses/address.ts';
import { decoded } from '../addresses/address-part.ts';
import { MAX_NAMING_WORDS, type Wording, wordingOf } from '../vocabulary/wording.ts';
import { ADDRESS_WORDS, isPersonal, TOPICS, wordsInNames } from '../vocabulary/words.ts';
import { isOtherBlog, MIN_BLOGS } from './blogs.ts';
import { AVATAR } from './pictures.ts';
import { type TermsOfUrl, topicOfAddress } from './topic.ts';

/** A word for a relation is enough. Any other trace, such as a name or a portrait, must come twice. */
const ENOUGH = 2;
const NAMING = new Set(['class', 'id', 'aria-label']);
const TITLE_IN_PATH = new RegExp(`/(?![~@])(?:[^/?-]+-){${MAX_NAMING_WORDS + 1}}[^/?]*`, 'g');

function isListsName({ topic }: Wording, element: Element): boolean {
  if (!topic || topic === 'bystanders') return false;
  const isMenuItem = element.tagName === 'a' && !isHeadingTag(parentOf(element)?.tagName ?? '');
  return isPersonal(topic) || !isMenuItem;
}

function tracesInWording(wording: Wording, element: Element): number {
  const { isHeadline, labels, holdsName } = wording;
  const { tagName } = element;
  if (isListsName(wording, element)) return ENOUGH;
  // The page's own headline is no field's label either.
  return isHeadline && (tagName === 'title' || tagName === 'h1') ? 0 : labels + Number(holdsName);
}

const tracesInNames = remembering((names) => {
  const isList = TOPICS.find(wordsInNames(names)).some(({ meaning }) => isPersonal(meaning) || meaning === 'blogroll');
  return isList || names.includes('xoxo') ? ENOUGH : AVATAR.test(names) ? 1 : 0;
});

const tracesInPath = remembering((written) => {
  const path = decoded(written);
  const words = wordsInNames(path);
  const lists = TOPICS.find(words).filter(({ meaning }) => isPersonal(meaning) || meaning === 'members');
  return lists.length + ADDRESS_WORDS.find(words, 'person').length + (path.match(/\/[~@]/g)?.length ?? 0);
});

/** Without their titles, the addresses of a site's articles are all alike. */
function tracesInAddress(url: string): number {
  return tracesInPath(afterOrigin(url).replace(TITLE_IN_PATH, '/'));
}

function tracesInAttributes({ tagName, attrs }: Element): number {
  let traces = 0;
  for (const { name, value } of attrs) {
    if (NAMING.has(name)) traces += tracesInNames(value);
    else if (tagName === 'img' ? AVATAR.test(value) : value.startsWith('mailto:')) traces++;
  }
  return traces;
}

/** False only for a page that has none of the words, names, pictures and links that the rules go by. */
export function mayBeAboutPeople(
  page: HtmlPage,
  { links }: PageBasics,
  address: Address,
  readTerms?: TermsOfUrl,
): boolean {
  if (address.subject === 'person' || topicOfAddress(address, readTerms)) return true;
  let traces = 0;
  let inHeadlines = 0;
  const linkedByName = new Set<string | null>();
  for (const element of page.elements) {
    if (traces >= ENOUGH) return true;
    if (!isSeen(element)) continue;
    traces += tracesInAttributes(element);
    for (const child of element.childNodes) {
      const text = isText(child) ? child.value.trim() : '';
      if (!text || text.length > MAX_HEADING_CHARS) continue;
      const wording = wordingOf(text);
      const isLink = element.tagName === 'a';
      // Among a hundred linked headlines, some hold "home", "work" or "friends" by chance.
      if (isLink && wording.isHeadline) inHeadlines ||= Number(isPersonal(wording.topic));
      else traces += tracesInWording(wording, element);
      if (isLink && wording.holdsName) linkedByName.add(page.addressIn(element));
    }
  }
  let blogs = 0;
  for (const { url } of links) {
    if (isOtherBlog(url, address.host) && ++blogs >= MIN_BLOGS) return true;
    // A name and the profile that it links to, as in a byline, are one trace.
    if (!linkedByName.has(url)) traces += tracesInAddress(url);
  }
  return traces + inHeadlines >= ENOUGH;
}

/** False only for a page that has no word for a list, in its text or its markup. */
export function mayNameList(page: HtmlPage): boolean {
  return page.elements.some((element) => {
    if (!isSeen(element)) return false;
    const namesList = (node: Node) => {
      const text = isText(node) && node.value.length <= 4 * MAX_HEADING_CHARS ? node.value.trim() : '';
      return text !== '' && text.length <= MAX_HEADING_CHARS && isListsName(wordingOf(text), element);
    };
    const isNamed = element.attrs.some(({ name, value }) => NAMING.has(name) && tracesInNames(value) >= ENOUGH);
    return isNamed || element.childNodes.some(namesList);
  });
}
