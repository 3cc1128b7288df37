// A copy whose encoding is missing or wrong still holds names in its bytes, and other people's words for the day when
// the analyst chooses the right one. So it is cut byte by byte.

import iconv from 'iconv-lite';
import { encodingOf } from '../../extract/decode.ts';
import { isGarbled } from '../../extract/garbled.ts';
import { ENCODINGS, type Encoding } from '../../model/pages/encoding.ts';
import type { Source } from '../../model/pages/findings.ts';
import type { ErasedNames, Span } from '../../store/erasure/erased-names.ts';
import { PLACEHOLDER } from '../../store/erasure/placeholder.ts';
import { replaceSpans } from '../../store/erasure/traces.ts';

/** A page that names one of a row and is written in another looks right, but for a few letters. */
const LOOK_ALIKES: Encoding[][] = [
  ['windows-1253', 'iso-8859-7'],
  ['windows-1252', 'windows-1250', 'iso-8859-2', 'windows-1254'],
  ['windows-1251', 'koi8-r', 'iso-8859-5'],
];
/** No encoding here has these bytes inside a character. */
const BETWEEN_MARKS = /[^<>"\n]+/g;
const HIGH_BYTE = /[\x80-\xff]/g;
/** From a byte past ASCII to a Yi syllable, which counts as a letter and has no other case or form. */
const TO_LETTER = 0xa000 - 0x80;

const bytesOf = ({ body }: Source) => Buffer.from(body).toString('latin1');

export function isMisread(source: Source): boolean {
  return isGarbled(source.body, encodingOf(source));
}

/** `bytes` has a character for each byte. Names that `readAs` shows as they are are left to the ordinary cut. */
function nameSpansIn(bytes: string, encoding: Encoding, names: ErasedNames, readAs: string | null): Span[] {
  const text = iconv.decode(Buffer.from(bytes, 'latin1'), encoding);
  if (text === readAs) return [];
  const offsetOf = (at: number) => iconv.encode(text.slice(0, at).replaceAll('\ufffd', '?'), encoding).length;
  return names
    .spansIn(text)
    .flatMap(([start, end]): Span[] =>
      readAs?.includes(text.slice(start, end)) ? [] : [[offsetOf(start), offsetOf(end)]],
    );
}

/** The same source if no encoding that it may be in shows a name of theirs that its own hides. */
export function withoutMisreadNames(source: Source, names: ErasedNames): Source {
  const own = encodingOf(source).toLowerCase() as Encoding;
  const isWrong = isGarbled(source.body, own);
  const possible = isWrong ? ENCODINGS : LOOK_ALIKES.find((row) => row.includes(own));
  if (!possible) return source;
  const bytes = bytesOf(source);
  const cut = bytes.replace(BETWEEN_MARKS, (run) => {
    if (run.search(HIGH_BYTE) < 0) return run;
    const readAs = isWrong ? null : iconv.decode(Buffer.from(run, 'latin1'), own);
    const spans = possible.flatMap((encoding) => nameSpansIn(run, encoding, names, readAs));
    return replaceSpans(run, spans, PLACEHOLDER.name);
  });
  return cut === bytes ? source : { ...source, body: Buffer.from(cut, 'latin1') };
}

/** Has the same markup, and a letter for each other byte, so that posts and rows can be found and no byte is lost. */
export function withBytesAsLetters(source: Source): Source {
  const text = bytesOf(source).replace(HIGH_BYTE, (byte) => String.fromCharCode(byte.charCodeAt(0) + TO_LETTER));
  const contentType = `${source.contentType?.split(';')[0] ?? 'text/html'}; charset=utf-8`;
  return { ...source, contentType, body: Buffer.from(text) };
}

/** Undoes `withBytesAsLetters`. Other characters become entities, which read the same in any encoding. */
export function withLettersAsBytes({ body }: Source, original: Source): Source {
  const bytes = Buffer.from(body)
    .toString()
    .replace(/[^\0-\x7f]/gu, (letter) => {
      const code = letter.codePointAt(0) ?? 0;
      return code - TO_LETTER >= 0x80 && code - TO_LETTER <= 0xff
        ? String.fromCharCode(code - TO_LETTER)
        : `&#${code};`;
    });
  return { ...original, body: Buffer.from(bytes, 'latin1') };
}
