// A page as the lines that a reader sees, for talk that has no element of its own.

import type { HtmlPage } from '../html/page.ts';
import { isInline, isSeen } from '../html/text.ts';
import { attributeOf, type Element, isElement, isText } from '../html/tree.ts';
import type { PageDocument } from '../social/page/document.ts';

const LISTS = new Set(['ul', 'ol', 'dl', 'dir', 'menu']);
/** They do not end a line, though they part words. */
const WITHIN_LINE = new Set(['td', 'th', 'img', 'input', 'button', 'label']);
const ALSO_INLINE = new Set(['dfn', 'nobr', 'samp', 'ins', 'del', 'strike', 'acronym']);

export interface LineLink {
  element: Element;
  /** Null unless it is a web address. */
  url: string | null;
  /** Its words in the line's text. */
  start: number;
  end: number;
}

interface Surroundings {
  /** How many lists it is in, and how many quotations. */
  listDepth: number;
  quoteDepth: number;
  /** The innermost `<li>` around it. */
  item: Element | null;
  heading: Element | null;
  isPreformatted: boolean;
}

export interface Line extends Surroundings {
  /** With single spaces, and never empty. */
  text: string;
  /** The elements around its first and its last words. */
  element: Element;
  lastElement: Element;
  links: LineLink[];
  /** What stands between it and the line before: a mere line break, an empty line or a new block, or an `<hr>`. */
  follows: 'break' | 'gap' | 'rule';
}

class LineWriter {
  readonly lines: Line[] = [];
  readonly #page: HtmlPage;
  #line: Line | null = null;
  #follows: Line['follows'] = 'gap';
  #isSpaceDue = false;

  constructor(page: HtmlPage) {
    this.#page = page;
  }

  #end(by: Line['follows']): void {
    if (this.#line) this.#follows = by;
    else if (this.#follows !== 'rule') this.#follows = by === 'rule' ? by : 'gap';
    this.#line = null;
  }

  #write(written: string, element: Element, link: Element | null, around: Surroundings): void {
    const spaced = written.replace(/[^\S ]\s*| \s+/g, ' ');
    const words = spaced.trim();
    this.#isSpaceDue ||= spaced.startsWith(' ');
    if (!words) return;
    if (!this.#line) {
      const { listDepth, quoteDepth, item, heading, isPreformatted } = around;
      const follows = this.#follows;
      this.#line = {
        listDepth,
        quoteDepth,
        item,
        heading,
        isPreformatted,
        follows,
        text: '',
        element,
        lastElement: element,
        links: [],
      };
      this.lines.push(this.#line);
    } else if (this.#isSpaceDue) this.#line.text += ' ';
    const line = this.#line;
    const start = line.text.length;
    line.text += words;
    line.lastElement = element;
    this.#isSpaceDue = spaced.endsWith(' ');
    const last = line.links.at(-1);
    if (last?.element === link) last.end = line.text.length;
    else if (link) line.links.push({ element: link, url: this.#page.addressIn(link), start, end: line.text.length });
  }

  walk(element: Element, link: Element | null, around: Surroundings): void {
    for (const child of element.childNodes) {
      if (isText(child)) {
        const rows = around.isPreformatted ? child.value.split('\n') : [child.value];
        for (const [index, row] of rows.entries()) {
          if (index > 0) this.#end('break');
          this.#write(row, element, link, around);
        }
      } else if (isElement(child) && isSeen(child)) this.#enter(child, link, around);
    }
  }

  #enter(element: Element, link: Element | null, around: Surroundings): void {
    const tag = element.tagName;
    if (tag === 'br' || tag === 'hr') {
      this.#end(tag === 'br' ? 'break' : 'rule');
    } else if (isInline(element) || ALSO_INLINE.has(tag) || WITHIN_LINE.has(tag)) {
      this.#isSpaceDue ||= WITHIN_LINE.has(tag);
      this.walk(element, tag === 'a' && attributeOf(element, 'href') ? element : link, around);
    } else {
      this.#end('gap');
      this.walk(element, link, {
        listDepth: around.listDepth + Number(LISTS.has(tag)),
        quoteDepth: around.quoteDepth + Number(tag === 'blockquote'),
        item: tag === 'li' ? element : around.item,
        heading: /^h[1-6]$/.test(tag) ? element : around.heading,
        isPreformatted: around.isPreformatted || tag === 'pre',
      });
      this.#end('gap');
    }
  }
}

export function linesOf({ page, tree }: PageDocument): Line[] {
  const writer = new LineWriter(page);
  writer.walk(tree.root.element, null, {
    listDepth: 0,
    quoteDepth: 0,
    item: null,
    heading: null,
    isPreformatted: false,
  });
  return writer.lines;
}

export function wordsOfLink(line: Line, { start, end }: LineLink): string {
  return line.text.slice(start, end);
}

/** The run of the tag tree's leaves from one line to another. */
export function spanOf(doc: PageDocument, first: Line, last: Line): { start: number; end: number } {
  const { leaves } = doc.tree;
  const holds = (line: Line) => {
    const own = new Set([line.element, line.lastElement, ...line.links.map(({ element }) => element)]);
    return (leaf: { element: Element }) => own.has(leaf.element);
  };
  return {
    start: Math.max(0, leaves.findIndex(holds(first))),
    end: leaves.findLastIndex(holds(last)) + 1 || leaves.length,
  };
}
