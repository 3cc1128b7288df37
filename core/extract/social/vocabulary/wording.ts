import { remembering } from '../../remembering.ts';
import { holdsGivenName, isHeadline } from './names.ts';
import { wordsIn } from './phrase-table.ts';
import { LABELS, type ListTopic, TOPICS, topicOfWords } from './words.ts';

/** A link's text, or a part of an address, with more words is a title and not the name of a kind of page. */
export const MAX_NAMING_WORDS = 3;

/** What the rules that see every page ask of a short text. */
export interface Wording {
  topic: ListTopic | null;
  /** The text names its topic and says nothing else. */
  isTopicAlone: boolean;
  isHeadline: boolean;
  labels: number;
  holdsName: boolean;
}

export const wordingOf = remembering((text): Wording => {
  const words = wordsIn(text);
  const topic = topicOfWords(words);
  return {
    topic,
    isTopicAlone: topic !== null && TOPICS.meaningOf(words) === topic,
    isHeadline: words.length > MAX_NAMING_WORDS && isHeadline(text),
    labels: LABELS.find(words).length,
    holdsName: holdsGivenName(text),
  };
});
