import { Problem } from '../../model/problem.ts';
import type { HtmlPage } from '../html/page.ts';

/** How much more than a page holds a reader may take in. Nesting, includes and patterns all repeat parts of a page. */
const MAX_REPEATED_CHARS = 2_000_000;

/** What an element costs apart from its text, about that of its shortest markup. */
const ELEMENT_CHARS = 7;

/** Keeps a reader's work in proportion to the page. Throws the problem `too-complex` when it is spent. */
export class Allowance {
  #charsLeft: number;

  constructor(page: HtmlPage) {
    this.#charsLeft = page.markup.length + page.elements.length * ELEMENT_CHARS + MAX_REPEATED_CHARS;
  }

  spendOnText(chars: number): void {
    this.#charsLeft -= chars;
    if (this.#charsLeft < 0) throw new Problem('too-complex', 'The page repeats its own parts past the limit.');
  }

  spendOnElements(count: number): void {
    this.spendOnText(count * ELEMENT_CHARS);
  }
}
