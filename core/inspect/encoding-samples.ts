// Shows the same words of a garbled site in each encoding, for the analyst to say which reads right.

import { decodeSource } from '../extract/decode.ts';
import { outlineOf } from '../extract/html/outline.ts';
import { HtmlPage } from '../extract/html/page.ts';
import { ENCODINGS, type Encoding } from '../model/pages/encoding.ts';
import type { Source } from '../model/pages/findings.ts';
import { Problem } from '../model/problem.ts';

const SAMPLE_WORDS = 8;
const MAX_WORD_BYTES = 30;
const GARBLED_WORD = /^[!-~\x80-\xff]*[\xc0-\xfe]{2}[!-~\x80-\xff]*$/;
/** Ά is the one common letter that the two Greek encodings write differently. */
const TELLING_WORD = /^[\xa2\xb6]/;

export interface EncodingSample {
  encoding: Encoding;
  text: string;
}

/** Each character stands for one byte. */
function garbledWordsOf({ url, body }: Source): string[] {
  try {
    const { text } = outlineOf(new HtmlPage(url, Buffer.from(body).toString('latin1')));
    return text
      .split(' ')
      .map((word) => word.slice(0, MAX_WORD_BYTES))
      .filter((word) => GARBLED_WORD.test(word));
  } catch (error) {
    if (error instanceof Problem) return [];
    throw error;
  }
}

export function encodingSamples(sources: Source[]): EncodingSample[] {
  const words = sources.flatMap(garbledWordsOf);
  const shown = new Set([words.find((word) => TELLING_WORD.test(word)) ?? [], words.slice(0, SAMPLE_WORDS)].flat());
  const body = Buffer.from([...shown].join(' '), 'latin1');
  return ENCODINGS.map((encoding) => ({
    encoding,
    text: decodeSource({ body, contentType: `text/plain; charset=${encoding}` }),
  }));
}
