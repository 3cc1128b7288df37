// parse5 steps through text a letter at a time, and hands each word and each space to the tree builder by itself.
// Taking a run of text whole builds the same tree with far less work.

import { type DefaultTreeAdapterMap, defaultTreeAdapter, Parser, Tokenizer } from 'parse5';
import { Problem } from '../../model/problem.ts';
import type { Document } from './tree.ts';

/** Browsers flatten a page at 512 levels. Below this depth, walks of the tree may recurse. */
export const MAX_DEPTH = 1_000;
/** Four bytes make an element, which then takes a hundred times that in memory. */
export const MAX_ELEMENTS = 300_000;

const [SPACE, QUOTE, AMPERSAND, LESS_THAN] = [0x20, 0x22, 0x26, 0x3c];

class RunTokenizer extends Tokenizer {
  // Each stops at whatever the tokenizer treats specially in that state.
  readonly #text = /[^<&\r\0]*/y;
  readonly #rawText = /[^<\r\0]*/y;
  readonly #value = /[^"&\r\0]*/y;

  // A run of text never begins with a space, because the tree builder has other rules for leading spaces.
  protected override _stateData(code: number): void {
    super._stateData(code);
    if (code > SPACE && code !== LESS_THAN && code !== AMPERSAND) this.#take(this.#text);
  }

  protected override _stateRawtext(code: number): void {
    super._stateRawtext(code);
    if (code > SPACE && code !== LESS_THAN) this.#take(this.#rawText);
  }

  protected override _stateScriptData(code: number): void {
    super._stateScriptData(code);
    if (code > SPACE && code !== LESS_THAN) this.#take(this.#rawText);
  }

  protected override _stateAttributeValueDoubleQuoted(code: number): void {
    super._stateAttributeValueDoubleQuoted(code);
    if (code > SPACE && code !== QUOTE && code !== AMPERSAND) this.#take(this.#value);
  }

  #take(run: RegExp): void {
    run.lastIndex = this.runEnd;
    run.test(this.preprocessor.html);
    this.runEnd = run.lastIndex;
    this.preprocessor.pos = run.lastIndex - 1;
  }
}

/** Throws the problem `too-deep` past `MAX_DEPTH`, and `too-large` past `MAX_ELEMENTS`. */
export function parseHtml(markup: string): Document {
  let [depth, elements] = [0, 0];
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement(tagName, namespace, attributes) {
      if (++elements > MAX_ELEMENTS) throw new Problem('too-large', `The page has more than ${MAX_ELEMENTS} elements.`);
      return defaultTreeAdapter.createElement(tagName, namespace, attributes);
    },
    onItemPush() {
      if (++depth > MAX_DEPTH) throw new Problem('too-deep', `The page nests more than ${MAX_DEPTH} elements deep.`);
    },
    onItemPop() {
      depth--;
    },
  };
  const parser = new Parser<DefaultTreeAdapterMap>({ treeAdapter });
  parser.tokenizer = new RunTokenizer(parser.options, parser);
  parser.tokenizer.write(markup, true);
  return parser.document;
}
