import { fold } from '../greek/fold.ts';
import type { Reader } from '../store/database.ts';
import { wordsIn } from '../store/erasure/name-tokens.ts';

const PAGES = `
  SELECT url || ' ' || coalesce(title, '') FROM sites JOIN pages ON site_id = sites.id JOIN versions ON versions.id = version_id
  WHERE name = ?`;

const MENU = `
  SELECT text FROM shared_link_texts JOIN pages AS target ON target.id = target_id
  WHERE url NOT IN (SELECT key FROM accounts) AND target_id IN (
    SELECT target_id FROM sites JOIN pages ON site_id = sites.id JOIN links USING (version_id)
    WHERE name = ?1 GROUP BY target_id HAVING count(*) >= ?2)`;

/** A longer link is a headline, which may well be about somebody. */
const MAX_MENU_WORDS = 2;
const MIN_PAGES = 3;

export const foldedWordsIn = (text: string) => wordsIn(text).map((word) => fold(word.text));

/** The words, folded, that half of a site's pages have in their address, title or menu. */
export function siteWordsOf(database: Reader, site: string): Set<string> {
  const pages = database.rows<[string]>(PAGES, [site]).flat();
  const least = Math.max(MIN_PAGES, pages.length / 2);
  const counts = new Map<string, number>();
  for (const word of pages.flatMap((page) => [...new Set(foldedWordsIn(page))])) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const menu = database.rows<[string]>(MENU, [site, least]).flat().map(foldedWordsIn);
  return new Set([
    ...[...counts].flatMap(([word, count]) => (count >= least ? word : [])),
    ...menu.filter((words) => words.length <= MAX_MENU_WORDS).flat(),
  ]);
}
