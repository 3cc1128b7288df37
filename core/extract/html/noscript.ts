// What a site offers in <noscript> is read, as by a browser without scripts. Counters, twins of lazy pictures and
// pleas for JavaScript offer nothing, and stay the raw text that a browser with scripts makes of them.

import { type DefaultTreeAdapterMap, type ParserOptions, parseFragment } from 'parse5';
import { textOf } from './text.ts';
import { type Element, isElement, isText } from './tree.ts';

const MAX_PLEA_CHARS = 600;
const HOLDS_WORDS = />[^<>\p{L}]*\p{L}/u;
/** Records, or a link within the site that asks, by its query, for a version with no script. */
const OFFERS_MORE = /<(?:li|tr|article)[\s>]|\shref=["']?(?!\/\/)[^\s"'<>:?]{0,500}\?/i;

/** Puts the elements that a <noscript> offers in the place of its raw text. */
export function openNoscript(noscript: Element, options: ParserOptions<DefaultTreeAdapterMap>): void {
  const [raw] = noscript.childNodes;
  if (!raw || !isText(raw) || !HOLDS_WORDS.test(raw.value)) return;
  const { childNodes } = parseFragment(raw.value, { ...options, scriptingEnabled: false });
  const text = textOf({ ...noscript, childNodes });
  const isPlea = text.length <= MAX_PLEA_CHARS && /javascript/i.test(text) && !OFFERS_MORE.test(raw.value);
  if (text === '' || isPlea || !childNodes.some(isElement)) return;
  noscript.childNodes = childNodes;
  for (const child of childNodes) child.parentNode = noscript;
}
