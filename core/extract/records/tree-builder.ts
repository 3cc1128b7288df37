import type { HtmlPage } from '../html/page.ts';
import { collapseSpace, isSeen, textOf } from '../html/text.ts';
import { attributeOf, type Element, isElement, isText } from '../html/tree.ts';
import type { StepBudget } from './budget.ts';
import { EMPHASIS, isCutPhrase, isOnePhrase, isSilent } from './phrases.ts';
import { Shapes } from './shape.ts';
import { type TagNode, type TagTree, TEXT } from './tag-tree.ts';

const STEPS_PER_NODE = 10;
const NO_CHILDREN: readonly TagNode[] = [];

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
    let phrase = '';
    const add = (node: TagNode | null) => {
      if (!node) return;
      node.startsLine ||= startsLine;
      startsLine = false;
      children.push(node);
    };
    const endPhrase = () => {
      if (phrase.trim()) add(this.#leaf(TEXT, element, collapseSpace(phrase), href));
      phrase = '';
    };
    for (const child of element.childNodes) {
      if (isText(child)) phrase += child.value;
      else if (isElement(child) && !isSilent(child)) {
        endPhrase();
        if (child.tagName === 'br' || child.tagName === 'hr') startsLine = true;
        else if (isSeen(child)) add(this.#node(child, href));
      }
    }
    endPhrase();
    return this.#joined(element, children, start, href);
  }

  #node(element: Element, outerHref: string | null): TagNode | null {
    const tag = element.tagName;
    if (tag === 'img') return this.#leaf(tag, element, collapseSpace(attributeOf(element, 'alt') ?? ''), outerHref);
    const href = tag === 'a' ? this.#target(element) : null;
    if (href && isOnePhrase(element)) return this.#leaf(tag, element, textOf(element), href);
    // Beside a portrait in its link, a name has an element of its own.
    if (outerHref && isCutPhrase(element)) {
      const start = this.leaves.length;
      return this.#joined(element, [this.#leaf(TEXT, element, textOf(element), outerHref)], start, outerHref);
    }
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
    // Cloudflare puts this in the place of every mail address.
    if (written.includes('/cdn-cgi/l/email-protection')) return 'mailto:';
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
export function tagTreeOf(page: HtmlPage, budget: StepBudget): TagTree | null {
  const body = page.elements.find((element) => element.tagName === 'body');
  if (!body) return null;
  budget.spend(page.elements.length * STEPS_PER_NODE);
  const builder = new TreeBuilder(page);
  return { root: builder.branch(body, null), leaves: builder.leaves };
}
