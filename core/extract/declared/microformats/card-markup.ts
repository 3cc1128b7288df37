// The microformats parser takes only a string, and throws on much that ordinary pages hold. So it gets one card at a
// time, written out afresh with only what it reads.
import type { HtmlPage } from '../../html/page.ts';
import { isInline, isSeen, textOf } from '../../html/text.ts';
import { attributeOf, type Element, isElement, isText, wordsOf } from '../../html/tree.ts';

/** A card is read up to this many nodes: some pages make the whole of `<body>` one. */
const MAX_CARD_NODES = 2_000;

const VOID_TAGS = new Set(['area', 'br', 'img', 'input', 'link', 'meta']);
/** The tags whose attributes hold a value. Any other becomes a `<span>`, which parses the same wherever it stands. */
const VALUE_TAGS = new Set([...VOID_TAGS, 'a', 'abbr', 'data', 'del', 'ins', 'object', 'time']);
const LIST_TAGS = new Set(['ul', 'ol', 'dl', 'table']);
const TEXT_ATTRIBUTES = new Set(['alt', 'content', 'datetime', 'title', 'value']);
const LINK_ATTRIBUTES = new Set(['href', 'src', 'data']);

function escapeMarkup(text: string): string {
  return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const isName = (word: string) => word === 'fn' || word === 'p-name';

/** A heading that is marked as the name, and marks the name again within, holds other things beside it. */
function holdsName({ childNodes }: Element): boolean {
  return childNodes.some((child) => isElement(child) && wordsOf(child, 'class').some(isName));
}

function classesOf(element: Element): string[] {
  return wordsOf(element, 'class').flatMap((word) => {
    if (isName(word) && holdsName(element)) return [];
    // The parser keeps properties in a plain object, and knows hCard's `org` but not its part.
    if (word.endsWith('-constructor')) return [];
    return word === 'organization-name' ? 'org' : word;
  });
}

function attributesOf(element: Element, classes: string[], page: HtmlPage, isMute: boolean): string {
  const kept = element.attrs.flatMap(({ name, value }) => {
    if (isMute && name === 'alt') return [];
    if (name === 'class') return [[name, classes.join(' ')]];
    if (TEXT_ATTRIBUTES.has(name)) return [[name, value]];
    const address = LINK_ATTRIBUTES.has(name) && URL.parse(value, page.baseUrl);
    return address ? [[name, address.href]] : [];
  });
  if (isMute) kept.push(['alt', '']);
  return kept.map(([name, value = '']) => ` ${name}="${escapeMarkup(value)}"`).join('');
}

function isInclude(element: Element): boolean {
  return wordsOf(element, 'class').includes('include');
}

/** The elements that classic microformats pull in from elsewhere on the page. */
function includedBy(element: Element, page: HtmlPage): Element[] {
  const link = isInclude(element) ? (attributeOf(element, 'href') ?? attributeOf(element, 'data')) : undefined;
  const ids = [...wordsOf(element, 'itemref'), ...wordsOf(element, 'headers')];
  if (link?.startsWith('#')) ids.push(link.slice(1));
  return ids.flatMap((id) => page.withId(id) ?? []);
}

export function markupOfCard(card: Element, page: HtmlPage): string {
  const isClassic = !wordsOf(card, 'class').includes('h-card');
  // Writing each element once also ends an include that refers to itself.
  const written = new Set<Element>();
  let nodesLeft = MAX_CARD_NODES;

  const write = (element: Element, name?: Element): string => {
    // A list inside a name gives details of the person.
    if (written.has(element) || (name && LIST_TAGS.has(element.tagName)) || (element !== card && !isSeen(element)))
      return '';
    written.add(element);
    // The parser would add a picture's caption to the words of a name.
    const isMute = element.tagName === 'img' && name !== undefined && textOf(name) !== '';
    const tag = VALUE_TAGS.has(element.tagName) ? element.tagName : 'span';
    const gap = isInline(element) || element.tagName === 'img' ? '' : ' ';
    const included = isClassic ? includedBy(element, page) : [];
    // An element that is an event too would otherwise take the event's title as the card's name.
    const classes = element === card ? [isClassic ? 'vcard' : 'h-card'] : classesOf(element);
    let inner = '';
    for (const child of [...(isClassic && isInclude(element) ? [] : element.childNodes), ...included]) {
      if (--nodesLeft < 0) break;
      if (isText(child)) inner += escapeMarkup(child.value);
      else if (isElement(child)) inner += write(child, name ?? (classes.some(isName) ? element : undefined));
    }
    if (included.length && isInclude(element)) return inner;
    return `${gap}<${tag}${attributesOf(element, classes, page, isMute)}>${VOID_TAGS.has(tag) ? '' : `${inner}</${tag}>`}${gap}`;
  };
  return `<body>${write(card)}`;
}
