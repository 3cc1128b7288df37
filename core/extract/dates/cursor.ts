import type { DatePiece, PieceKind } from './pieces.ts';
import { type DatePhrase, phraseAt, type Sense } from './words.ts';

/** Sites in any language leave these untranslated, and Greek sites seldom say that they are. */
const LIKELY_LANGUAGES = ['en', 'el'];
/** A word this long, or in another script, is unlikely to be an ordinary word of a second language. */
const DISTINCTIVE = /^[a-z]{6}|^[^a-z].{2}|^[^a-z\u0370-\u052f]/;
const PUNCTUATION = ',.-–—/|·•@()（）、，،';
const MAX_JOINTS = 4;

export interface DateWord extends DatePhrase {
  value: number;
  /** False for one that could as well be an ordinary word, as "out" is October in Portuguese. */
  isSure: boolean;
}

/** A position among the pieces of a text. Each method moves past what it finds, and stays if it finds nothing. */
export class Cursor {
  readonly pieces: readonly DatePiece[];
  readonly language: string | null;
  at = 0;

  constructor(pieces: readonly DatePiece[], language: string | null) {
    this.pieces = pieces;
    this.language = language;
  }

  attempt<Value>(read: () => Value | null): Value | null {
    const from = this.at;
    const value = read();
    if (value === null) this.at = from;
    return value;
  }

  piece(kind: PieceKind, accepts: (piece: DatePiece) => boolean = () => true): DatePiece | null {
    const piece = this.pieces[this.at];
    if (piece?.kind !== kind || !accepts(piece)) return null;
    this.at++;
    return piece;
  }

  mark(marks: string): boolean {
    return this.piece('mark', ({ key }) => marks.includes(key)) !== null;
  }

  /** A whole number within bounds, of exactly `digits` digits if that is given. */
  number(least: number, most: number, digits?: number): number | null {
    const piece = this.piece(
      'number',
      ({ key, start, end }) =>
        !key.includes('.') && +key >= least && +key <= most && end - start === (digits ?? end - start),
    );
    return piece && Number(piece.key);
  }

  word(sense: Sense): DateWord | null {
    const phrase = phraseAt(this.pieces, this.at, sense);
    const meaning = phrase?.meanings.find(({ language }) => language === this.language) ?? phrase?.meanings[0];
    if (!phrase || !meaning) return null;
    this.at = phrase.next;
    const isSure =
      meaning.language === this.language ||
      LIKELY_LANGUAGES.includes(meaning.language) ||
      DISTINCTIVE.test(phrase.text);
    return { meanings: phrase.meanings, text: phrase.text, next: phrase.next, value: meaning.value, isSure };
  }

  /** What `read` finds after any punctuation and joining words. */
  after<Value>(read: () => Value | null): Value | null {
    const from = this.at;
    for (let joints = 0; joints <= MAX_JOINTS; joints++) {
      const value = this.attempt(read);
      if (value !== null) return value;
      if (!this.mark(PUNCTUATION) && !this.word('joint')) break;
    }
    this.at = from;
    return null;
  }

  /** Whether nothing but punctuation stands before `from` and after the cursor. */
  isWholeText(from: number): boolean {
    return this.pieces.every(({ kind }, index) => kind === 'mark' || (index >= from && index < this.at));
  }
}
