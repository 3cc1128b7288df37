import posts from '../../../../resources/words/posts.json' with { type: 'json' };
import { Lexicon, wordsIn } from '../../social/lexicon.ts';

export const POST_WORDS = new Lexicon(posts);
export type PostWord = keyof typeof posts;

const MAX_PHRASE_CHARS = 40;

/** Whether the text is such a phrase and nothing more. */
export function isPhrase(text: string, ...meanings: PostWord[]): boolean {
  if (text.length > MAX_PHRASE_CHARS) return false;
  const words = wordsIn(text);
  return meanings.some((meaning) => POST_WORDS.means(words, meaning));
}

export function holdsPhrase(text: string, meaning: PostWord): boolean {
  return POST_WORDS.mentions(wordsIn(text), meaning);
}
