import type { PageBasics } from '../../html/outline.ts';
import type { HtmlPage } from '../../html/page.ts';
import { type Element, isElement, type Node, parentOf } from '../../html/tree.ts';
import { isHeadingTag } from '../../records/headings.ts';

const CLOCKS = /\d:\d\d/g;
const POST_NAME = /comment|message|msg|reply|answer|thread|topic|guestbook|kommentar|comentario|koment|^post[-_]?\d/i;
/** A link to the comments, or their count, is on many pages that show none. */
const MIN_NAMED_ELEMENTS = 3;

/** The date beside a linked headline is that of another page. */
function datesHeadline(time: Element): boolean {
  const isLink = (node: Node) => isElement(node) && node.tagName === 'a';
  const isHeadline = (node: Node) => isElement(node) && isHeadingTag(node.tagName) && node.childNodes.some(isLink);
  const parent = parentOf(time);
  return [parent, parent && parentOf(parent)].some((box) => box?.childNodes.slice(0, 8).some(isHeadline));
}

/** Posts show the time of day, or are called something that says what they are. */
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
  return false;
}
