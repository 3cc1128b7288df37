// Places that a profile shows with no label, known by the country or the state that ends them.

import { attributeOf, isElement, type Node } from '../../html/tree.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { remembering } from '../../remembering.ts';
import type { PageDocument } from '../page/document.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { labelOf, PHRASES } from '../vocabulary/words.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const TOWN = String.raw`\p{Lu}[\p{L}\p{M}.'’-]*(?: [\p{L}\p{M}.'’-]+){0,3}`;
const TOWNS = new RegExp(`^${TOWN}(?:, ${TOWN}){0,3}$`, 'u');
const US_STATE =
  /, (?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[EINOT]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY])$/;

/** The runtime knows their names in every language. */
const countriesIn = remembering((language): ReadonlySet<string> => {
  const names = new Intl.DisplayNames([language, 'en'], { type: 'region', fallback: 'none' });
  const all = LETTERS.flatMap((one) => LETTERS.flatMap((other) => names.of(one + other) ?? []));
  return new Set(language === 'en' ? [...all, 'USA', 'UK', 'England', 'Scotland', 'Wales', 'Turkey'] : all);
});

function isCountry({ page }: PageDocument, text: string): boolean {
  const [root] = page.elements;
  const [language = 'en'] = /^[a-z]{2}(?![a-z])/.exec((root && attributeOf(root, 'lang')) ?? '') ?? [];
  return countriesIn('en').has(text) || countriesIn(language).has(text);
}

function mayBeTown(leaf: TagNode | undefined): leaf is TagNode {
  if (!leaf || leaf.chars === 0 || leaf.href || !TOWNS.test(leaf.text)) return false;
  return !labelOf(leaf.text) && !PHRASES.means(wordsIn(leaf.text), 'gender');
}

/** A country after its flag, which a style sheet draws. */
export function flaggedCountryAt(doc: PageDocument, { element, text, href }: TagNode): string | null {
  const isFlag = (node: Node) => isElement(node) && /flag/.test(attributeOf(node, 'class') ?? '');
  return !href && element.childNodes.slice(0, 2).some(isFlag) && isCountry(doc, text) ? text : null;
}

/** "Volos, Greece" and "Austin, TX"; or a country in the last item of a short list, with the town in the one before. */
export function placeAt(doc: PageDocument, leaf: TagNode): string | null {
  const { text, parent } = leaf;
  const comma = text.lastIndexOf(', ');
  const item = parent?.tag === 'li' && parent.chars === leaf.chars ? parent : leaf;
  const list = item.tag === 'li' && item.parent?.end === leaf.end && item.parent.children.length <= 4 && item.parent;
  if ((comma < 0 && !list) || !mayBeTown(leaf)) return null;
  if (comma >= 0) return US_STATE.test(text) || isCountry(doc, text.slice(comma + 2)) ? text : null;
  if (!list || !isCountry(doc, text)) return null;
  const before = list.start < leaf.start ? doc.tree.leaves[leaf.start - 1] : undefined;
  if (!mayBeTown(before)) return text;
  return isCountry(doc, before.text) ? null : `${before.text}, ${text}`;
}
