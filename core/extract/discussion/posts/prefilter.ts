import type { PageBasics } from '../../html/outline.ts';
import type { HtmlPage } from '../../html/page.ts';
import { type Element, isElement, type Node, parentOf } from '../../html/tree.ts';
import { isHeadingTag } from '../../records/headings.ts';
import { holdsPhrase } from './words.ts';

const CLOCKS = /\d:\d\d/g;
const YEARS = /\b(?:19|20)\d\d\b/g;
const MAX_YEARS = 12;
const MAX_CHARS_TO_YEAR = 45;
const POST_NAME =
  /comment|message|msg|reply|answer|thread|topic|guestbook|wall|kommentar|comentario|koment|^author$|^user[-_]?name$|^post[-_]?\d/i;
/** A link to the comments, or their count, is on many pages that show none. */
const MIN_NAMED_ELEMENTS = 3;

/** The date beside a linked headline is that of another page. */
function datesHeadline(time: Element): boolean {
  const isLink = (node: Node) => isElement(node) && node.tagName === 'a';
  const isHeadline = (node: Node) => isElement(node) && isHeadingTag(node.tagName) && node.childNodes.some(isLink);
  const parent = parentOf(time);
  return [parent, parent && parentOf(parent)].some((box) => box?.childNodes.slice(0, 8).some(isHeadline));
}

/** As in "Maria replied on 28 July 2008". */
function countSignedDays(text: string): number {
  let [years, signed] = [0, 0];
  for (const { index } of text.matchAll(YEARS)) {
    if (++years > MAX_YEARS) break;
    if (holdsPhrase(text.slice(Math.max(0, index - MAX_CHARS_TO_YEAR), index), 'says')) signed++;
  }
  return signed;
}

/** Posts show the time of day, are called something that says what they are, or say who wrote them. */
export function mayShowPosts(page: HtmlPage, { text }: PageBasics): boolean {
  let clocks = 0;
  for (const _ of text.matchAll(CLOCKS)) if (++clocks > 1) return true;
  let named = clocks * MIN_NAMED_ELEMENTS - clocks;
  if (/forum|thread|topic|issue|ticket|question|discuss|guest|g(?:ae|a)stebuch/i.test(page.url))
    named += MIN_NAMED_ELEMENTS;
  for (const element of page.elements) {
    const { attrs, tagName } = element;
    if (tagName === 'time' && !datesHeadline(element)) named++;
    for (const { name, value } of attrs) if ((name === 'class' || name === 'id') && POST_NAME.test(value)) named++;
    if (named >= MIN_NAMED_ELEMENTS) return true;
  }
  return countSignedDays(text) > 1;
}
