// Values with neither a label nor a telling class, known by what they say.

import { attributeOf } from '../../html/tree.ts';
import type { TagNode } from '../../records/tag-tree.ts';
import { namesOf } from '../../records/zones.ts';
import { lineOf, type PageDocument } from '../page/document.ts';
import { isPersonalName } from '../vocabulary/names.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { type FieldLabel, PHRASES } from '../vocabulary/words.ts';
import { flaggedCountryAt, placeAt } from './places.ts';

/** A job's title stands within so many leaves of the name. */
const MAX_LEAVES_TO_ROLE = 4;
export const MAILBOX = /^[\w.+-]{1,64}@[\w.-]{1,64}\.[a-z]{2,12}$/i;

/** A flag in a link or a list chooses a language. */
function countryOfFlag(leaf: TagNode): string | null {
  if (leaf.tag !== 'img' || leaf.href || leaf.parent?.tag === 'li') return null;
  const value = attributeOf(leaf.element, 'title') || leaf.text;
  const isFlag = /flag/i.test(`${attributeOf(leaf.element, 'src')}${namesOf(leaf)}`);
  return isFlag && /^\p{Lu}[\p{L} ]{3,30}$/u.test(value) ? value : null;
}

function genderOfIcon({ tag, text, href }: TagNode): string | null {
  return tag === 'img' && !href && PHRASES.means(wordsIn(text), 'gender') ? text : null;
}

/** "Senior researcher", under a name. */
function roleAt({ tree }: PageDocument, { text, href, start, chars }: TagNode): string | null {
  const above = tree.leaves.slice(Math.max(0, start - MAX_LEAVES_TO_ROLE), start);
  const isName = (leaf: TagNode) =>
    lineOf(leaf, 3).some(({ tag }) => tag === 'h1' || tag === 'h2') || isPersonalName(leaf.text);
  if (!above.some(isName) || href || chars === 0 || /[\d:!?]|(?<! \p{Lu})\./u.test(text)) return null;
  return PHRASES.mentions(wordsIn(text), 'occupation') ? text : null;
}

/** In the order in which they are tried. */
export const BY_VALUE: [FieldLabel, (doc: PageDocument, leaf: TagNode) => string | null][] = [
  ['location', placeAt],
  ['location', (doc, leaf) => countryOfFlag(leaf) ?? flaggedCountryAt(doc, leaf)],
  ['gender', (_, leaf) => genderOfIcon(leaf)],
  ['role', roleAt],
  ['email', (doc, leaf) => (MAILBOX.test(leaf.text) && !leaf.href && doc.zones.of(leaf) === 'main' ? leaf.text : null)],
];
