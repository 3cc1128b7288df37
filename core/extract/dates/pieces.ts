// Cuts a text into the pieces that dates are made of.

export type PieceKind = 'stamp' | 'numeric' | 'clock' | 'number' | 'word' | 'mark';

export interface DatePiece {
  kind: PieceKind;
  /** A word in lower case and without accents; a number without leading zeros; else as written. */
  key: string;
  start: number;
  end: number;
}

/** A date is looked for only so far into a text. Folding a word takes the square of its accents. */
export const MAX_CHARS = 1_000;
/** Scripts that put no space between words, or none before a particle: each character is a piece. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`;
export const WORD_PATTERN = String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}])+`;
const PATTERNS: [PieceKind, string][] = [
  ['stamp', String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?`],
  [
    'numeric',
    String.raw`\d{1,4}(?:\.\d\d?\.|\. \d\d?\. ?|/\d\d?/|-\d\d?-)\d{1,4}(?!\d|/\d|\.\d(?!\d:))|\d\d-\d\d(?= \d\d:\d\d)`,
  ],
  ['clock', String.raw`\d\d?[:h]\d\d(?::\d\d)?(?!\d)`],
  // With its decimals, so that no part of a price or of a version number passes for a day.
  ['number', String.raw`\d+(?:\.\d+)*`],
  ['word', WORD_PATTERN],
  ['mark', String.raw`[^\s\p{Cf}]`],
];
const PIECE = new RegExp(PATTERNS.map(([, pattern]) => `(${pattern})`).join('|'), 'gu');
const NOT_ASCII = /[^ -~]/;

/** Arabic, Persian and full-width digits, each of which keeps its place. */
export function withPlainDigits(text: string): string {
  return text.replace(/[٠-٩۰-۹０-９]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

export function foldDateWord(word: string): string {
  const lower = word.toLowerCase();
  if (!NOT_ASCII.test(lower)) return lower;
  return lower
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('ς', 'σ')
    .replaceAll('ı', 'i');
}

export function piecesOf(text: string): DatePiece[] {
  const pieces: DatePiece[] = [];
  for (const match of withPlainDigits(text).matchAll(PIECE)) {
    const [written] = match;
    const kind = PATTERNS[match.indexOf(written, 1) - 1]?.[0] ?? 'mark';
    const key =
      kind === 'word' ? foldDateWord(written) : kind === 'number' ? written.replace(/^0(?=\d$)/, '') : written;
    pieces.push({ kind, key, start: match.index, end: match.index + written.length });
  }
  return pieces;
}
