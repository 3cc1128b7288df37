import { fold } from '../greek/fold.ts';
import type { Reader } from '../store/database.ts';
import { wordsIn } from '../store/erasure/name-tokens.ts';
import { addressesAndTitlesOn, menuTextsOn } from '../store/erasure/page-queries.ts';

/** A longer link is a headline, which may well be about somebody. */
const MAX_MENU_WORDS = 2;
const MIN_PAGES = 3;

export const foldedWordsIn = (text: string) => wordsIn(text).map((word) => fold(word.text));

/** The words, folded, that half of a site's pages have in their address, title or menu. */
export function siteWordsOf(database: Reader, site: string): Set<string> {
  const pages = addressesAndTitlesOn(database, site);
  const least = Math.max(MIN_PAGES, pages.length / 2);
  const counts = new Map<string, number>();
  for (const word of pages.flatMap((page) => [...new Set(foldedWordsIn(page))])) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const menu = menuTextsOn(database, site, least).map(foldedWordsIn);
  return new Set([
    ...[...counts].flatMap(([word, count]) => (count >= least ? word : [])),
    ...menu.filter((words) => words.length <= MAX_MENU_WORDS).flat(),
  ]);
}
