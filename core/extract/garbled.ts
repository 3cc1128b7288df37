// Tells that a page was decoded wrongly. It does not guess what would be right: the analyst picks that.

import { isAscii, isUtf8 } from 'node:buffer';

/** A word of another script in an old encoding. No Western word has such a run. */
const OLD_WORD = /(?!(.)\1\1)(?:[\x81-\xfe]{4,}|[\xc0-\xfe]{3,})/g;
/** Two characters of a word, of which one is past ASCII. */
const PAIR = /[a-z][^\0-\x7f]|[^\0-\x7f][^\0-@[-`{-\x7f]/gi;

const bufferOf = (body: Uint8Array) => Buffer.from(body.buffer, body.byteOffset, body.byteLength);
const charsPastAscii = (text: string) => text.replace(/[\0-\x7f]+/g, '').length;

function isOfAnotherScript(body: Uint8Array): boolean {
  const bytes = bufferOf(body).toString('latin1');
  return 2 * (bytes.length - bytes.replace(OLD_WORD, '').length) > charsPastAscii(bytes);
}

/** A stray broken letter does not count: most of the bytes past ASCII must be wrong. */
export function isGarbled(body: Uint8Array, encoding: string): boolean {
  const name = encoding.toLowerCase();
  if (isUtf8(body)) return !name.startsWith('utf-') && !isAscii(body);
  // What servers name when nobody has told them an encoding.
  if (name === 'windows-1252') return isOfAnotherScript(body);
  if (name !== 'utf-8') return false;
  const text = bufferOf(body).toString();
  return 2 * charsPastAscii(text.replaceAll('\ufffd', '')) < charsPastAscii(text);
}

/**
 * How much is garbled of the words that a reader sees: a comment or a script does not count. `written` is the whole
 * document as it was decoded, and `shown` those words.
 */
export function garbledPartOf(body: Uint8Array, encoding: string, written: string, shown: string) {
  if (!isGarbled(body, encoding)) return null;
  if (/[\ufffd\xc0-\xfe]{3}/.test(shown) && !isUtf8(body) && isOfAnotherScript(body)) return 'words';
  // A letter that was written as an entity is right in any encoding.
  const pairs = new Set(written.match(PAIR));
  return shown.match(PAIR)?.some((pair) => pairs.has(pair)) ? 'letters' : null;
}
