// What a page's author called its elements. A mark is a hint, and never needed.

import { textOf } from '../../../html/text.ts';
import { attributeOf, type Element, isElement, parentOf } from '../../../html/tree.ts';
import type { TagNode } from '../../../records/tag-tree.ts';
import { remembering } from '../../../remembering.ts';

const PATTERNS = {
  author:
    /author|(?:user|poster|member) ?name|commentname|\b(?:user|nick\w*|name|poster|fn|creator|commenter|reporter|submitter|byline|by|member|autor|auteur|pseudo|benutzer|verfasser|usuario|utente|utilisateur)\b/,
  rank: /(?:user|poster|member|job) ?(?:title|group|rank)|\b(?:rank|role|badge|location|group(?! \w)|status|flair|count|reputation|score|subject|tags?)\b/,
  portrait: /avatar|\b(?:photo|picture|userpic)\b/,
  body: /\b(?:content|text|body|message|msg|entry|copy|description|markdown)\b|(?:post|comment|msg)(?:body|text|content|msg)|commtext/,
  post: /\b(?:post|message|msg|reply|answer|pid|postbit|postcontainer|blockpost)\b/,
  comment: /comment(?!ary)|\bcmt\b|kommentar|comentario|koment|guestbook|\bwall\b|message ?board/,
  quote: /(?<!to |multi ?|select )quote(?! ?(?:button|link|btn|able))|\b(?:zitat|citation|cytat)\b/,
  signature: /signature|\b(?:sig|signatur|firma)\b/,
  edit: /\b(?:edited|lastedit\w*|postedit|modified|last edit|changes)\b/,
  control:
    /\b(?:buttons?|btn|actions|controls|toolbar|reactions?|likes?|share|sharing|votes?|voting|dropdown|menu|footer)\b/,
  unseen: /sr only|visually ?hidden|screen reader/,
  mention: /mention/,
  event: /\b(?:ping|pingback|trackback|advert\w*|sponsored|event|small action|system)\b/,
  feed: /\b(?:activity|feed|recent|latest|related|similar|popular|search|results?|teaser|excerpt|snippet|lastpost|last post)\b/,
  review: /\b(?:reviews?|testimonials?)\b/,
  nest: /child|repl(?:y|ies)|indent|thread|nest|\bsub|tree|depth|level/,
} as const;

export type Mark = keyof typeof PATTERNS;
/** A set of marks, one bit each. */
export type Marks = number;

const ENTRIES = Object.entries(PATTERNS);
export const MARK = Object.fromEntries(ENTRIES.map(([mark], at) => [mark, 1 << at])) as Record<Mark, Marks>;

const NAMING = new Set(['class', 'id', 'itemprop', 'rel', 'component', 'data-testid', 'data-role', 'slot']);
const EMPHASIS = new Set(['a', 'b', 'strong', 'i', 'em', 'u', 'font', 'bdi']);
const MAX_NAME_CHARS = 200;
const MAX_ITEM_LEVELS = 6;
const MAX_DATE_SIBLINGS = 8;
/** `has-signature`, `category-reviews`, `text-muted` and `Post--edited` speak of something else than the element. */
const STATE =
  /(?:^|\s)(?:has|no|with|is|category|tag|comment-author|text|bg|justify|align|border|link)-\S+|--edited\b/g;

const marksIn = remembering((names): Marks => {
  const words = names
    .replace(STATE, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .toLowerCase();
  return ENTRIES.reduce((marks, [, pattern], at) => (pattern.test(words) ? marks | (1 << at) : marks), 0);
});

/** Microdata gives a `name` to recipes, films and steps of a trail too. */
function isInItemOfThing(element: Element): boolean {
  let at = parentOf(element);
  for (let level = 0; at && level < MAX_ITEM_LEVELS; level++, at = parentOf(at)) {
    const type = attributeOf(at, 'itemtype');
    if (type) return !/person|organization|comment|answer|posting/i.test(type);
  }
  return false;
}

/** A ticket's history, in any language: each item is a field in bold, and some give its values in italics. */
function listsChanges({ attrs, childNodes }: Element): boolean {
  const items = attrs.length > 0 ? childNodes.filter(isElement) : [];
  const opensWithField = ({ childNodes: [field] }: Element) =>
    field && isElement(field) && field.tagName === 'strong' && /^[^:.]+$/.test(textOf(field));
  const hasValue = (item: Element) =>
    item.childNodes.some((node) => isElement(node) && /^(?:i|del)$/.test(node.tagName));
  return items.some(hasValue) && items.every(opensWithField);
}

/** An edited post may show the date of the edit in its usual place, and keep its own in microdata just before. */
export function publishedBeside(element: Element): Element | null {
  if (attributeOf(element, 'itemprop') !== 'dateModified') return null;
  const siblings = parentOf(element)?.childNodes.slice(0, MAX_DATE_SIBLINGS).filter(isElement) ?? [];
  return siblings.find((one) => one.tagName === 'meta' && attributeOf(one, 'itemprop') === 'datePublished') ?? null;
}

export function marksOf(element: Element): Marks {
  let marks = element.tagName === 'ul' && listsChanges(element) ? MARK.edit : 0;
  for (const { name, value } of element.attrs) {
    if (!NAMING.has(name)) continue;
    if (name === 'itemprop' && (value === 'name' ? isInItemOfThing(element) : publishedBeside(element))) continue;
    marks |= marksIn(
      name === 'id' ? value.slice(0, MAX_NAME_CHARS).replace(/\d+/g, '') : value.slice(0, MAX_NAME_CHARS),
    );
  }
  return marks;
}

/** A node's element and the emphasis round it, which the tag tree leaves out. None for plain text. */
export function elementsOf(node: TagNode): Element[] {
  const elements: Element[] = [];
  const outer = node.parent?.element;
  for (let at: Element | null = node.element; outer && at && at !== outer; at = parentOf(at)) elements.push(at);
  return elements;
}

export function marksOfNode(node: TagNode): Marks {
  if (node.element === node.parent?.element) return 0;
  if (node.element.parentNode === node.parent?.element) return marksOf(node.element);
  return elementsOf(node).reduce((marks, element) => marks | marksOf(element), 0);
}

/** `hidden md:block` and `hidden-xs` hide only on some screens, and `overflow-hidden` only what does not fit. */
const HIDING_CLASS = /^(?!.*:)(?:.* )?(?:(?:is|js|tw|u)-)?hid(?:den|e)(?: |$)/;

export function isStyledAway({ attrs }: Element): boolean {
  return attrs.some(
    ({ name, value }) =>
      name === 'hidden' ||
      (name === 'style' && /display: ?none/.test(value)) ||
      (name === 'class' && value.includes('hid') && HIDING_CLASS.test(value.slice(0, MAX_NAME_CHARS))),
  );
}

const kindIn = remembering((classes) =>
  (classes.match(/[^\s\d]+/)?.[0] ?? '').replace(/[-_]?(?:odd|even|alt|first|last)(?![a-z])|[-_]+$/gi, ''),
);

/** A guest's name has no link round it, and emphasis that was left open wraps all later posts. So neither is a step. */
export function isStep({ tag }: TagNode): boolean {
  return !EMPHASIS.has(tag);
}

/** Siblings that a theme tells apart by a class, as it does every other comment, or those of the blog's writer. */
export function areOneKind(one: TagNode, other: TagNode): boolean {
  if (one.tag !== other.tag || one.tag === 'td') return false;
  const [id, otherId] = [one, other].map(numberingOf);
  return id || otherId ? id === otherId : one.tag === 'li';
}

/** Equal for `comment-12` and `comment-13`, and for ids that hold a day and a time. Null for an id with no number. */
export function numberingOf({ element }: TagNode): string | null {
  const id = attributeOf(element, 'id')?.slice(0, MAX_NAME_CHARS) ?? '';
  return /\d$/.test(id) ? id.replace(/\d+/g, '#') : null;
}

/** `msg-12`, and not a hash that happens to end in figures. */
const NUMBERED_ID = /^([a-f]{0,20}[g-z_-][a-z_-]{0,20})\d+$/i;

/** The "msg-" of `msg-12`. */
export function seriesOf({ element }: TagNode): string | undefined {
  return NUMBERED_ID.exec(attributeOf(element, 'id') ?? '')?.[1];
}

/** One step of a path: equal for the same part of two posts, whatever their numbers and stripes. */
export function stepOf(node: TagNode): string {
  if (node.element === node.parent?.element) return '';
  const classes = attributeOf(node.element, 'class');
  const kind = classes ? kindIn(classes.slice(0, MAX_NAME_CHARS)) : '';
  const series = classes ? undefined : seriesOf(node);
  const column = node.tag === 'td' ? node.parent?.children.slice(0, 4).indexOf(node) : '';
  return `${node.element.tagName}${column}${kind ? `.${kind}` : series ? `#${series}` : ''}`;
}
