import type { HtmlPage } from '../html/page.ts';
import { collapseSpace, isInline, isSeen, textOf } from '../html/text.ts';
import { attributeOf, type Element, isElement, isText } from '../html/tree.ts';
import type { Budget } from './budget.ts';
import { Shapes } from './shape.ts';
import { type TagNode, type TagTree, TEXT } from './tag-tree.ts';

/** One record in bold is still the same kind of record, so these tags give way to their only child. */
const EMPHASIS = new Set(['b', 'strong', 'i', 'em', 'u', 'font', 'nobr', 'bdi', 'mark', 'picture']);
const STEPS_PER_NODE = 10;
const NO_CHILDREN: readonly TagNode[] = [];

function isLetterAtMost({ childNodes }: Element): boolean {
  return childNodes.every((node) => isText(node) && /^\p{L}?$/u.test(node.value.trim()));
}

function holdsOnlyWords(element: Element): boolean {
  let parts = 0;
  for (const child of element.childNodes) {
    if (isText(child)) parts += child.value.trim() ? 1 : 0;
    else if (isElement(child) && isSeen(child)) {
      if (!isInline(child) || !holdsOnlyWords(child)) return false;
      // A coloured first letter is no part of its own.
      parts += !EMPHASIS.has(child.tagName) && !isLetterAtMost(child) ? 1 : 0;
    }
  }
  return parts <= 1;
}

class TreeBuilder {
  readonly leaves: TagNode[] = [];
  readonly #shapes = new Shapes();
  readonly #page: HtmlPage;

  constructor(page: HtmlPage) {
    this.#page = page;
  }

  branch(element: Element, href: string | null): TagNode {
    const start = this.leaves.length;
    const children: TagNode[] = [];
    let startsLine = false;
    for (const child of element.childNodes) {
      let node: TagNode | null = null;
      if (isText(child)) {
        const text = child.value.trim();
        if (text) node = this.#leaf(TEXT, element, collapseSpace(text), href);
      } else if (isElement(child)) {
        if (child.tagName === 'br' || child.tagName === 'hr') startsLine = true;
        else if (isSeen(child)) node = this.#node(child, href);
      }
      if (!node) continue;
      node.startsLine ||= startsLine;
      startsLine = false;
      children.push(node);
    }
    return this.#joined(element, children, start, href);
  }

  #node(element: Element, outerHref: string | null): TagNode | null {
    const tag = element.tagName;
    if (tag === 'img') return this.#leaf(tag, element, collapseSpace(attributeOf(element, 'alt') ?? ''), outerHref);
    const href = tag === 'a' ? this.#target(element) : null;
    if (href && holdsOnlyWords(element)) return this.#leaf(tag, element, textOf(element), href);
    // An empty cell stays, since it holds the columns after it in place.
    const isCell = tag === 'td' || tag === 'th';
    if (element.childNodes.length === 0 && !isCell) return null;
    const node = this.branch(element, href ?? outerHref);
    if (node.end === node.start) return href ? this.#leaf(tag, element, '', href) : isCell ? node : null;
    return node.children.length === 1 && EMPHASIS.has(tag) ? (node.children[0] ?? null) : node;
  }

  #target(link: Element): string | null {
    const written = attributeOf(link, 'href')?.trim();
    if (!written || written === '#') return null;
    return this.#page.addressIn(link) ?? (/^mailto:/i.test(written) ? `mailto:${written.slice(7)}` : null);
  }

  #leaf(tag: string, element: Element, text: string, href: string | null): TagNode {
    const start = this.leaves.length;
    const chars = tag === 'img' ? 0 : text.length;
    const leaf: TagNode = {
      tag,
      element,
      shape: this.#shapes.of(tag, NO_CHILDREN),
      children: NO_CHILDREN,
      parent: null,
      start,
      end: start + 1,
      chars,
      linkChars: href ? chars : 0,
      startsLine: false,
      text,
      href,
    };
    this.leaves.push(leaf);
    return leaf;
  }

  #joined(element: Element, children: TagNode[], start: number, href: string | null): TagNode {
    let chars = 0;
    let linkChars = 0;
    for (const child of children) {
      chars += child.chars;
      linkChars += child.linkChars;
    }
    const node: TagNode = {
      tag: element.tagName,
      element,
      shape: this.#shapes.of(element.tagName, children),
      children,
      parent: null,
      start,
      end: this.leaves.length,
      chars,
      linkChars,
      startsLine: false,
      text: '',
      href,
    };
    for (const child of children) child.parent = node;
    return node;
  }
}

/** Null for a page without a body, such as a frameset. */
export function tagTreeOf(page: HtmlPage, budget: Budget): TagTree | null {
  const body = page.elements.find((element) => element.tagName === 'body');
  if (!body) return null;
  budget.spend(page.elements.length * STEPS_PER_NODE);
  const builder = new TreeBuilder(page);
  return { root: builder.branch(body, null), leaves: builder.leaves };
}
