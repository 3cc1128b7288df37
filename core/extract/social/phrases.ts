// Labels that share one text with their values: "Joined: 2011", "Age 34, Female", "2013-03-12加入".

import type { TagNode } from '../records/tag-tree.ts';
import { wordsIn } from './lexicon.ts';
import type { Scene } from './scene.ts';
import { LABELS, type Label, labelOf, PHRASES } from './words.ts';

const MAX_PHRASE_CHARS = 80;
/** These labels need no colon before a value of the right kind. */
const FITS: Partial<Record<Label, RegExp>> = { joined: /\d/, birthday: /\d/, age: /^\d+$/, location: /^\p{Lu}/u };

interface Pair {
  meaning: Label | null;
  label: string;
  value: string;
  /** For a value in the leaf after the label's. */
  node?: TagNode;
}

function withColon(text: string): Pair | null {
  const [, label, value] = /^([^:：]{1,32})[:：]\s*(?!\/\/)(\S.*)/.exec(text) ?? [];
  const meaning = label ? labelOf(label) : null;
  return label && value && (meaning || !/\d/.test(label)) ? { meaning, label: label.trim(), value } : null;
}

function labelFirst(text: string): Pair | null {
  const words = text.split(' ');
  const [match] = LABELS.find(wordsIn(words.slice(0, 3).join(' ')));
  if (match?.start !== 0) return null;
  const { meaning, end } = match;
  const value = words.slice(end).join(' ');
  // "City" and "Country" open other phrases too.
  const isPlace = meaning !== 'location' || ((end > 1 || words[0] === 'From') && words.length <= 6);
  if (!FITS[meaning]?.test(value) || !isPlace) return null;
  return { meaning, label: words.slice(0, end).join(' '), value: value.replace(/^(?:in|on) /, '') };
}

function withDate(text: string): Pair | null {
  const [, date, after = ''] = /^(\d{4}[-/.年]\d\d?[-/.月]\d\d?日?)\s*(\D+)$/.exec(text) ?? [];
  if (date && labelOf(after)) return { meaning: labelOf(after), label: after, value: date };
  const [, label, value] = /^\W*(\p{L}+ing since) (.*\d{4})$/u.exec(text) ?? [];
  return label && value ? { meaning: 'joined', label, value } : null;
}

function inClause(text: string): Pair | null {
  const gender = text.split(', ').find((word) => PHRASES.means(wordsIn(word), 'gender'));
  if (gender) return { meaning: 'gender', label: 'gender', value: gender };
  return labelFirst(text) ?? withDate(text);
}

export function pairsWithin({ tree }: Scene, leaf: TagNode): Pair[] {
  const pieces = leaf.text.split(/\s[|·•]\s|[,;](?<=:[^:]{1,80}.) (?=\p{L}[\p{L} ]{1,20}: )/u);
  const next = tree.leaves[leaf.end];
  return pieces.flatMap((text, at): Pair | Pair[] => {
    // "40 · From" before a link to the town.
    if (at > 0 && at === pieces.length - 1 && next?.parent === leaf.parent && labelOf(text)) {
      return { meaning: labelOf(text), label: text, value: next.text, node: next };
    }
    const [, pinned] = /^📍\s*(\S.*)/u.exec(text) ?? [];
    const pair: Pair | null = pinned ? { meaning: 'location', label: '📍', value: pinned } : withColon(text);
    if (pair || text.length > MAX_PHRASE_CHARS || leaf.href) return pair ?? [];
    // A comma stays inside "May 4, 1980" and "From Volos, Greece".
    const clauses = text.split(/, (?=\p{Ll})|(?<=\d), (?=\p{L})/u);
    return clauses.flatMap(
      (clause) => (clause === leaf.text ? (labelFirst(clause) ?? withDate(clause)) : inClause(clause)) ?? [],
    );
  });
}
