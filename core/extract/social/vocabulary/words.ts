import addresses from '../../../../resources/words/addresses.json' with { type: 'json' };
import labels from '../../../../resources/words/labels.json' with { type: 'json' };
import names from '../../../../resources/words/names.json' with { type: 'json' };
import phrases from '../../../../resources/words/phrases.json' with { type: 'json' };
import topics from '../../../../resources/words/topics.json' with { type: 'json' };
import type { Relation } from '../../../model/pages/claims.ts';
import { PhraseTable, wordsIn } from './phrase-table.ts';

export const ADDRESS_WORDS = new PhraseTable(addresses);
export const LABELS = new PhraseTable(labels);
export const NAME_WORDS = new PhraseTable(names);
export const PHRASES = new PhraseTable(phrases);
export const TOPICS = new PhraseTable(topics);
/** Stored corrections name a table by these words, so later ones go under languages marked `+`, and are left out. */
export const LOCATOR_TOPICS = new PhraseTable(topics, (language) => !language.endsWith('+'));

/** What a heading says of the list below it. `links` may be a blogroll; `bystanders` are nobody's contacts. */
export type ListTopic = Exclude<keyof typeof topics, 'idioms'>;
export type FieldLabel = keyof typeof labels;

/** The most telling first: "Friends' comments" are comments, and "Members Maria follows" are followed. */
const PRECEDENCE: ListTopic[] = ['bystanders', 'blogroll', 'followers', 'following', 'friends', 'links', 'members'];
/** Beside a relation word there is room for a name and a count. More makes a sentence. */
const MAX_OTHER_WORDS = 7;
export const MAX_LABEL_CHARS = 32;

export function topicOfWords(words: readonly string[], lexicon = TOPICS): ListTopic | null {
  const matches = lexicon.find(words).filter(({ meaning }) => meaning !== 'idioms');
  if (matches.length === 0) return null;
  const found = new Set(matches.map((match) => match.meaning));
  if (found.has('bystanders')) return 'bystanders';
  const covered = matches.reduce((sum, { start, end }) => sum + end - start, 0);
  const others = words.reduce((sum, word) => sum + (word.length > 1 ? 1 : 0.3), -covered);
  if (others > MAX_OTHER_WORDS || (found.has('followers') && found.has('following'))) return null;
  return PRECEDENCE.find((topic) => found.has(topic)) ?? null;
}

export function topicOf(text: string): ListTopic | null {
  return topicOfWords(wordsIn(text));
}

/** The relations that tie a person to other accounts of a site. */
export function isPersonal(topic: string | null | undefined): topic is Exclude<Relation, 'blogroll' | 'members'> {
  return topic === 'friends' || topic === 'followers' || topic === 'following';
}

/** The classic rule: the text holds a known label and little else. `URL / Blog` offers two. */
export function labelOf(text: string): FieldLabel | null {
  if (text.length > MAX_LABEL_CHARS) return null;
  const label = LABELS.meaningOf(wordsIn(text));
  if (label || !/[/(]/.test(text)) return label;
  const [first = '', second = ''] = text.replace(/\(.*/, '').split('/');
  return LABELS.meaningOf(wordsIn(first)) ?? LABELS.meaningOf(wordsIn(second));
}

/** The words of class names and ids, such as `friendBlock user_list`. */
export function wordsInNames(names: string): string[] {
  return wordsIn(names.replace(/([a-z])([A-Z])/g, '$1 $2'));
}
