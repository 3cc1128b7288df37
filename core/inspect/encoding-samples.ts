// Shows the same words of a garbled site in each encoding, for the analyst to say which reads right.

import { decodeSource } from '../extract/decode.ts';
import { outlineOf } from '../extract/html/outline.ts';
import { HtmlPage } from '../extract/html/page.ts';
import { ENCODINGS, type Encoding } from '../model/pages/encoding.ts';
import type { Source } from '../model/pages/findings.ts';
import { Problem } from '../model/problem.ts';

const SAMPLE_WORDS = 8;
const MAX_WORD_BYTES = 30;
const GARBLED_WORD = /^(?=.*(?:[\x80-\xff][A-z\x80-\xff]|[A-z][\x80-\xff]))[!-~\x80-\xff]+$/;
const HELD_BYTE = '\u0100';
/** Ά is the one common letter that the two Greek encodings write differently. */
const TELLING_WORD = /^[\xa2\xb6]/;

export interface EncodingSample {
  encoding: Encoding;
  text: string;
}

/** Each character stands for one byte. */
function garbledWordsOf({ url, body }: Source): string[] {
  try {
    const bytes = Buffer.from(body).toString('latin1');
    // An entity is no byte of the page's, and the byte of a no-break space may be half of a letter.
    const markup = bytes.replace(/&#?\w+;/g, ' ').replaceAll('\xa0', HELD_BYTE);
    return outlineOf(new HtmlPage(url, markup))
      .text.replaceAll(HELD_BYTE, '\xa0')
      .split(' ')
      .map((word) => word.slice(0, MAX_WORD_BYTES))
      .filter((word) => GARBLED_WORD.test(word));
  } catch (error) {
    if (error instanceof Problem) return [];
    throw error;
  }
}

/** An encoding in which the words are not even possible is left out. */
export function encodingSamples(sources: Source[]): EncodingSample[] {
  const words = [...new Set(sources.flatMap(garbledWordsOf))];
  const shown = new Set([words.find((word) => TELLING_WORD.test(word)) ?? [], words.slice(0, SAMPLE_WORDS)].flat());
  return ENCODINGS.flatMap((encoding) => {
    const contentType = `text/plain; charset=${encoding}`;
    const read = [...shown].map((word) => {
      const text = decodeSource({ body: Buffer.from(word, 'latin1'), contentType });
      return word.length === MAX_WORD_BYTES ? text.replace(/\ufffd+$/, '') : text;
    });
    const broken = read.filter((word) => /[\ufffd\x80-\x9f]/.test(word));
    return 2 * broken.length > read.length ? [] : { encoding, text: read.join(' ') };
  });
}
