import posts from '../../../../resources/words/posts.json' with { type: 'json' };
import { remembering } from '../../remembering.ts';
import { PhraseTable, wordsIn } from '../../social/vocabulary/phrase-table.ts';

export const POST_WORDS = new PhraseTable(posts);
export type PostWord = keyof typeof posts;

const MAX_PHRASE_CHARS = 40;

const MEANINGS = Object.keys(posts) as PostWord[];

const meaningsOf = remembering((text) => {
  const words = wordsIn(text);
  return POST_WORDS.mayStart(words[0] ?? '') ? MEANINGS.filter((meaning) => POST_WORDS.means(words, meaning)) : [];
});

/** Whether the text is such a phrase and nothing more. */
export function isPhrase(text: string, ...meanings: PostWord[]): boolean {
  return text.length <= MAX_PHRASE_CHARS && meaningsOf(text).some((meaning) => meanings.includes(meaning));
}

export function holdsPhrase(text: string, meaning: PostWord): boolean {
  return POST_WORDS.mentions(wordsIn(text), meaning);
}
