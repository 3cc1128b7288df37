import { isInline } from '../../extract/html/text.ts';
import { type Document, type Element, isElement, isText, type Node, parentOf } from '../../extract/html/tree.ts';
import type { Span } from '../../store/erasure/erased-names.ts';

/** Parts two neighbouring texts for nothing but a count of characters. */
const GLUE = '\u2060';
const CODE = new Set(['script', 'style', 'noscript', 'iframe', 'noembed', 'noframes', 'xmp']);

/** Whether a text is left as it was written, and not read as words. */
export function isCode(node: Node): boolean {
  const parent = parentOf(node);
  return parent !== null && CODE.has(parent.tagName) && !parent.childNodes.some(isElement);
}

export interface LayoutLine {
  text: string;
  /** In `Layout.text`. */
  start: number;
  /** The turns of the nodes at its ends. */
  first: number;
  last: number;
}

/** Every node of a page by its turn in document order, and the page's words as one text. */
export class DocumentOrder {
  readonly nodes: Node[] = [];
  /** With a line break wherever a reader sees one. */
  readonly text: string;
  /** For each node, where in `text` its words begin. */
  readonly starts: number[] = [];
  readonly #turns = new Map<Node, number>();
  readonly #lasts: number[] = [];

  constructor(document: Document) {
    let [text, endsInWord] = ['', false];
    const add = (words: string) => {
      text += words;
      endsInWord = /\S/.test(words.at(-1) ?? '');
    };
    const visit = (node: Node, isPreformatted: boolean) => {
      const turn = this.nodes.push(node) - 1;
      const isWords = isText(node) && !isCode(node);
      const isBlock = isElement(node) && !isInline(node) && node.tagName !== 'img';
      if (isBlock) add('\n');
      else if (isWords && endsInWord && /^\S/.test(node.value)) add(GLUE);
      this.#turns.set(node, turn);
      this.starts[turn] = text.length;
      if (isWords) add(node.value.replace(isPreformatted ? /[^\S\n]/g : /\s/g, ' '));
      if (isElement(node)) {
        const { childNodes } = 'content' in node ? node.content : node;
        for (const child of childNodes) visit(child, isPreformatted || node.tagName === 'pre');
      }
      if (isBlock) add('\n');
      this.#lasts[turn] = this.nodes.length - 1;
    };
    for (const node of document.childNodes) visit(node, false);
    this.text = text;
  }

  /** The turns of an element and of the last node in it. */
  rangeOf(element: Element): [first: number, last: number] {
    const first = this.#turns.get(element) ?? 0;
    return [first, this.#lasts[first] ?? first];
  }

  textIn([first, last]: [number, number]): string {
    return this.text.slice(this.starts[first], this.starts[last + 1]);
  }

  /** The node that holds a position in `text`. */
  turnAt(position: number): number {
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.starts[middle] ?? 0) <= position) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** What `find` gives for the text as its markup glues it, and as a style sheet may part it. */
  spansOf(find: (text: string) => Span[]): Span[] {
    const parted = this.lines()
      .filter(({ text }) => text.includes(GLUE))
      .flatMap(({ text, start }) =>
        find(text.replaceAll(GLUE, ' ')).map(([from, to]): Span => [start + from, start + to]),
      );
    return [...find(this.text), ...parted];
  }

  lines(): LayoutLine[] {
    return Array.from(this.text.matchAll(/\S(?:[^\n]*\S)?/g), ({ 0: text, index: start }) => ({
      text,
      start,
      first: this.turnAt(start),
      last: this.turnAt(start + text.length - 1),
    }));
  }
}

export function* ancestorsOf(node: Node): Generator<Element> {
  for (let parent = parentOf(node); parent && parent.tagName !== 'body'; parent = parentOf(parent)) yield parent;
}
