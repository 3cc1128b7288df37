// Nearly every tag is plain: in lower case, with quoted values that need no decoding. Such a tag is read here in one go.

import { html, Token } from 'parse5';

const codeOf = (character: string) => character.charCodeAt(0);
const [SLASH, EQUALS, GREATER_THAN] = [codeOf('/'), codeOf('='), codeOf('>')];
const [QUOTE, APOSTROPHE, AMPERSAND, RETURN] = [codeOf('"'), codeOf("'"), codeOf('&'), codeOf('\r')];
/** Each name is compared with those before it. */
const MAX_ATTRIBUTES = 32;

const isSpace = (code: number) => code === 0x20 || code === 0x0a || code === 0x09;
const isLetter = (code: number) => code >= 0x61 && code <= 0x7a;
const isInName = (code: number) => isLetter(code) || code === 0x2d || (code >= 0x30 && code <= 0x3a);
const hashWith = (hash: number, code: number) => (hash * 31 + code) & 0xffffff;

const COMMON_ATTRIBUTES = ['alt', 'class', 'height', 'href', 'id', 'name', 'rel', 'src', 'style', 'type', 'width'];
/** A name from here is the very string that the extractors compare it with, which V8 sees without reading a letter. */
const KNOWN_NAMES = new Map(
  [...Object.values(html.TAG_NAMES), ...COMMON_ATTRIBUTES].map((name) => [
    [...name].map(codeOf).reduce(hashWith, 0),
    name as string,
  ]),
);

export class PlainTagReader {
  /** After a tag has been read, the place of its `>`. */
  at = 0;
  readonly #markup: string;

  constructor(markup: string) {
    this.#markup = markup;
  }

  /** The tag whose `<` is at `start`, or null if it is not plain. */
  read(start: number): Token.TagToken | null {
    const markup = this.#markup;
    const isEnd = markup.charCodeAt(start + 1) === SLASH;
    this.at = start + (isEnd ? 2 : 1);
    if (!isLetter(markup.charCodeAt(this.at))) return null;
    const tagName = this.#name();
    const attrs: Token.Attribute[] = [];
    for (let code = this.#afterSpaces(); isLetter(code); code = this.#afterSpaces()) {
      const name = this.#name();
      const value = markup.charCodeAt(this.at) === EQUALS ? this.#value() : '';
      if (value === null || attrs.length === MAX_ATTRIBUTES) return null;
      for (const earlier of attrs) if (earlier.name === name) return null;
      attrs.push({ name, value });
    }
    const selfClosing = markup.charCodeAt(this.at) === SLASH;
    if (selfClosing) this.at++;
    if (markup.charCodeAt(this.at) !== GREATER_THAN) return null;
    const type = isEnd ? Token.TokenType.END_TAG : Token.TokenType.START_TAG;
    return { type, tagName, tagID: html.TAG_ID.UNKNOWN, selfClosing, ackSelfClosing: false, attrs, location: null };
  }

  #afterSpaces(): number {
    let code = this.#markup.charCodeAt(this.at);
    while (isSpace(code)) code = this.#markup.charCodeAt(++this.at);
    return code;
  }

  #name(): string {
    const markup = this.#markup;
    const start = this.at;
    let end = start;
    let hash = 0;
    for (let code = markup.charCodeAt(end); isInName(code); code = markup.charCodeAt(++end))
      hash = hashWith(hash, code);
    this.at = end;
    const known = KNOWN_NAMES.get(hash);
    return known?.length === end - start && markup.startsWith(known, start) ? known : markup.slice(start, end);
  }

  #value(): string | null {
    const markup = this.#markup;
    const quote = markup.charCodeAt(this.at + 1);
    if (quote !== QUOTE && quote !== APOSTROPHE) return null;
    const start = this.at + 2;
    for (let end = start; end < markup.length; end++) {
      const code = markup.charCodeAt(end);
      if (code === AMPERSAND || code === RETURN || code === 0) return null;
      if (code !== quote) continue;
      this.at = end + 1;
      return markup.slice(start, end);
    }
    return null;
  }
}
