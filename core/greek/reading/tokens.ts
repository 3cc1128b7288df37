/** Cuts an address at punctuation, numbers and changes of case, and leaves out what is no word. */
import type { Term } from '../../model/pages/term.ts';
import type { Stretch } from './address.ts';

export interface Token {
  text: string;
  /** Its place in the decoded URL. */
  start: number;
  part: Term['part'];
  /** A phrase is a label of the host, an element of the path, or a key or value of the query. */
  startsPhrase: boolean;
  /** Whether its phrase has many tokens, which shows that the writer marks the breaks between words. */
  inSlug: boolean;
  /** Whether its phrase is a code, such as `en`, `m` or `el-GR`, and so no Greek word. */
  isCode: boolean;
}

const PHRASES = { host: /[^.]+/g, path: /[^/]+/g, query: /[^?&=;/]+/g };
/** An escape that is still there after decoding is matched only to be left out. */
const CHUNKS = /%[\da-f]{2}|[\p{L}\p{M}\d]+/giu;
/** `kalaNea`, `XMLFile` and `top10` are two pieces each. */
const PIECES = /\d+|\p{Lu}+(?!\p{Ll})|\p{Lu}?[^\p{Lu}\d]+/gu;
const CODE = /^(?:[a-z]{1,2}|e[ln][-_][a-z]{2})$/i;
const SLUG_TOKENS = 3;
/** Letters this few beside a number are a unit, an ordinal ending or a code. */
const LONGEST_TAG = 2;

/** `isGreeklish` says whether the digits in some text, such as `a8hna`, stand for letters. */
export function tokensOf({ part, start, text }: Stretch, isGreeklish: (text: string) => boolean): Token[] {
  const tokens: Token[] = [];
  for (const phrase of text.matchAll(PHRASES[part])) {
    const chunks = [...phrase[0].matchAll(CHUNKS)];
    const inSlug = chunks.length >= SLUG_TOKENS;
    const isCode = CODE.test(phrase[0]);
    let startsPhrase = true;
    for (const chunk of chunks) {
      for (const piece of piecesOf(chunk[0], isGreeklish)) {
        tokens.push({
          text: piece.text,
          start: start + phrase.index + chunk.index + piece.start,
          part,
          startsPhrase,
          inSlug,
          isCode,
        });
        startsPhrase = false;
      }
    }
  }
  return tokens;
}

interface TokenPiece {
  text: string;
  start: number;
}

function piecesOf(chunk: string, isGreeklish: (text: string) => boolean): TokenPiece[] {
  if (/^[a-zα-ωά-ώ]+$/.test(chunk)) return [{ text: chunk, start: 0 }];
  if (chunk.startsWith('%') || isHash(chunk)) return [];
  const pieces = matches(chunk, /\d{2,}|(?:\D|[3489](?!\d))+|\d/g).flatMap((run) => {
    if (/\d/.test(run.text) && /\D\D/.test(run.text) && isGreeklish(run.text)) return [run];
    return matches(run.text, PIECES).map(({ text, start }) => ({ text, start: run.start + start }));
  });
  // Random ids change between digits, capitals and small letters far more often than words do.
  if (pieces.length >= 4 && chunk.length < 3 * pieces.length) return [];
  const touchesNumber = ({ text, start }: TokenPiece) =>
    /\d/.test(chunk.charAt(start - 1) + chunk.charAt(start + text.length));
  return pieces.filter((piece) => /\D/.test(piece.text) && (piece.text.length > LONGEST_TAG || !touchesNumber(piece)));
}

function isHash(chunk: string): boolean {
  return /^[\da-f]{4,}$/i.test(chunk) && /\d/.test(chunk) && !/^[a-f]{4,}\d+$/i.test(chunk);
}

function matches(text: string, pattern: RegExp): TokenPiece[] {
  return Array.from(text.matchAll(pattern), (match) => ({ text: match[0], start: match.index }));
}
