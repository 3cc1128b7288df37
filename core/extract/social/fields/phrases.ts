// Labels that share one text with their values: "Joined: 2011", "34 years old, female", "2013-03-12加入".

import type { TagNode } from '../../records/tag-tree.ts';
import { lineOf, type PageDocument } from '../page/document.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { type FieldLabel, LABELS, labelOf, PHRASES } from '../vocabulary/words.ts';
import { dateIn } from './field-values.ts';
import { looseLabelOf } from './labels.ts';

const MAX_PHRASE_CHARS = 80;
/** A life story tells of the birth at its start. */
const MAX_OPENING_CHARS = 160;
/** Between a label and its date there is room for "on the", a site's name or a town. */
const MAX_WORDS_BEFORE_DATE = 3;
/** These labels need no colon before a value of the right kind. */
const FITS: Partial<Record<FieldLabel, RegExp>> = {
  joined: /^\d/,
  birthday: /^\d/,
  age: /^\d+$/,
  location: /^\p{Lu}/u,
};

interface LabelledValue {
  meaning: FieldLabel | null;
  label: string;
  value: string;
  /** For a value in the leaf after the label's. */
  node?: TagNode;
}

function withColon(text: string): LabelledValue | null {
  const [, label, value] = /^([^:：]{1,32})[:：]\s*(?!\/\/)(\S.*)/.exec(text) ?? [];
  if (!label || !value) return null;
  const meaning = labelOf(label) ?? looseLabelOf(label, value);
  return meaning || !/\d/.test(label) ? { meaning, label: label.trim(), value } : null;
}

function labelFirst(text: string): LabelledValue | null {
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

/** What the words before a date say that it is: "Joined Limani on", "Nacida el", "Hiking since". */
function meaningBeforeDate(before: string): FieldLabel | null {
  const words = wordsIn(before);
  const match = LABELS.find(words).findLast(({ meaning }) => /^(?:joined|birthday|other)$/.test(meaning));
  if (match && words.length - match.end <= MAX_WORDS_BEFORE_DATE) {
    return match.meaning === 'birthday' || (match.meaning === 'joined' && match.start <= 1) ? match.meaning : null;
  }
  return words.length <= MAX_WORDS_BEFORE_DATE && PHRASES.means(words.slice(-1), 'since') ? 'joined' : null;
}

function withDate(text: string): LabelledValue | null {
  const date = /\d/.test(text) ? dateIn(text) : null;
  if (!date) return null;
  const [before, after] = [text.slice(0, date.start).trim(), text.slice(date.end).trim()];
  const value = text.slice(date.start, date.end);
  const following = before === '' ? labelOf(after) : null;
  if (following === 'joined' || following === 'birthday') return { meaning: following, label: after, value };
  const meaning = meaningBeforeDate(before);
  return meaning && { meaning, label: before, value };
}

/** "34 years old", "25-34 year old male". */
function withAge(text: string): LabelledValue[] {
  const [, value, rest = ''] = /^(\d\d(?:-\d\d)?)[ -]?(\D+)$/.exec(text) ?? [];
  const words = value ? wordsIn(rest) : [];
  const [match] = PHRASES.find(words, 'years-old');
  if (!value || match?.start !== 0) return [];
  const age: LabelledValue = { meaning: 'age', label: 'age', value };
  if (match.end === words.length) return [age];
  const gender = PHRASES.means(words.slice(match.end), 'gender') && rest.split(' ').at(-1);
  return gender ? [age, { meaning: 'gender', label: 'gender', value: gender }] : [];
}

function inClause(text: string, isWhole: boolean): LabelledValue[] {
  const gender = !isWhole && text.split(', ').find((word) => PHRASES.means(wordsIn(word), 'gender'));
  if (gender) return [{ meaning: 'gender', label: 'gender', value: gender }];
  const pair = labelFirst(text) ?? withDate(text);
  return pair ? [pair] : withAge(text);
}

/** "Born on 4 May 1980 in Volos, she…" Only a whole date will do, since prose names many years. */
export function birthInProse({ text }: TagNode): LabelledValue | null {
  const opening = text.slice(0, MAX_OPENING_CHARS);
  const pair = /\d{4}/.test(opening) && LABELS.mentions(wordsIn(opening), 'birthday') ? withDate(opening) : null;
  return pair?.meaning === 'birthday' && pair.value.length > 4 ? { ...pair, label: 'birthday' } : null;
}

/** What brackets add to a value: a sex, or after a birthday the age. */
function remarkOn(meaning: FieldLabel | null, text: string): LabelledValue | null {
  if (meaning !== 'gender' && PHRASES.means(wordsIn(text), 'gender'))
    return { meaning: 'gender', label: 'gender', value: text };
  const [, age] = (meaning === 'birthday' && /^(?:\p{L}+ ?:? ?)?(\d\d)(?: [\p{L} ]+)?$/u.exec(text)) || [];
  return age ? { meaning: 'age', label: 'age', value: age } : null;
}

/** "Maria Kastro (female)", "4 May 1980 (age 40)" and "Editor at Limani Press" are two values each. */
export function valuesApart<Found extends LabelledValue>(pair: Found): Found[] {
  const [, employer] = (pair.meaning === 'role' && /. (?:at|@) (\p{Lu}.+)$/u.exec(pair.value)) || [];
  if (employer) return [pair, { ...pair, meaning: 'organisation', label: 'organisation', value: employer }];
  const [, value, text = ''] = /^(.*\S) ?[[(] ?([^()[\]]*[^()[\] ]) ?[\])]$/u.exec(pair.value) ?? [];
  const remark = value && remarkOn(pair.meaning, text);
  return remark
    ? [
        { ...pair, value },
        { ...pair, ...remark },
      ]
    : [pair];
}

export function pairsWithin({ tree }: PageDocument, leaf: TagNode): LabelledValue[] {
  const pieces = leaf.text.split(/\s[|·•]\s|[,;](?<=:[^:]{1,80}.) (?=\p{L}[\p{L} ]{1,20}: )/u);
  const next = tree.leaves[leaf.end];
  return pieces.flatMap((text, at): LabelledValue | LabelledValue[] => {
    if (
      at === pieces.length - 1 &&
      next &&
      lineOf(next, 2).some((one) => one.parent === leaf.parent && !one.startsLine)
    ) {
      // "40 · From" before a link to the town, and "Joined Limani" before a date in an element of its own.
      const isDated = text.length <= MAX_PHRASE_CHARS && !leaf.href && !/\d/.test(text) && /\d/.test(next.text);
      const meaning = (at > 0 && labelOf(text)) || (isDated && meaningBeforeDate(text));
      if (meaning && next.chars <= MAX_PHRASE_CHARS) return { meaning, label: text, value: next.text, node: next };
    }
    const [, pinned] = /^📍\s*(\S.*)/u.exec(text) ?? [];
    const pair: LabelledValue | null = pinned ? { meaning: 'location', label: '📍', value: pinned } : withColon(text);
    if (pair || text.length > MAX_PHRASE_CHARS || leaf.href) return pair ?? [];
    // A comma stays inside "May 4, 1980" and "From Volos, Greece".
    const clauses = text.split(/, (?=\p{Ll})|(?<=\d), (?=\p{L})|，/u);
    return clauses.flatMap((clause) => inClause(clause, clause === leaf.text));
  });
}
