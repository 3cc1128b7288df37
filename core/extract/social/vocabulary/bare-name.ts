// A name without the words that a page puts round it.

import { HONOURS, TITLES } from './names.ts';
import { wordsIn } from './phrase-table.ts';
import { PHRASES, TOPICS } from './words.ts';

const ARTICLE = /^(?:the|de|di|van|von)$/i;
const POSSESSIVE = /['’]s?(?:\s.*)?$|(?:さん|님)(?:[のを의].*)?$|的(?:个人|個人|主页|好友|关注|粉丝|空间|博客).*$/u;

function isDecoration(tokens: string[], mayBeFiller = true): boolean {
  const words = wordsIn(tokens.join(' '));
  if (PHRASES.means(words, 'filler')) return mayBeFiller;
  return PHRASES.means(words, 'profile') || TOPICS.meaningOf(words) !== null || /^[-–—:|/·•»]+$/.test(tokens.join(''));
}

/** "Viewing profile: Maria" and "Οι φίλοι της Μαρίας" without the words round the name. */
export function bareName(text: string): string {
  // Brackets hold a remark, unless the name is all in them.
  const visible = text.replace(/[\u200e\u200f]|(?<=\S)\s*\([^()]*\)/g, '').trim();
  const isPossessive = /['’]s?\s|['’]s$|[\u3040-\u9fff\uac00-\ud7af]/.test(visible);
  const tokens = (isPossessive ? visible.replace(POSSESSIVE, '') : visible).split(/\s+/);
  const { length } = tokens;
  // "The Baker" is called so, where "The profile of Maria" is not.
  const [article = '', ...rest] = tokens;
  if (ARTICLE.test(article) && rest.length > 0 && !rest.some((token) => isDecoration([token]))) return tokens.join(' ');
  const sizeOf = (test: (size: number) => boolean) => [3, 2, 1].find((size) => size <= tokens.length && test(size));
  const leading = () => sizeOf((size) => isDecoration(tokens.slice(0, size)));
  for (let size = leading(); size; size = leading()) tokens.splice(0, size);
  // A template puts its words on one side, so "Profile of Power User" is Power User's.
  const hasPrefix = tokens.length < length;
  const trailing = () => sizeOf((size) => isDecoration(tokens.slice(-size), !hasPrefix));
  for (let size = trailing(); size; size = trailing()) tokens.splice(-size);
  return tokens.join(' ').replace(/^@|[:,]$/g, '');
}

/** "Hon. Maria Douka MP" is Maria Douka. */
export function withoutTitles(text: string): string {
  const name = text.replace(TITLES, '').replace(HONOURS, '');
  return name.includes(' ') && !/^\p{Ll}/u.test(name) ? name : text;
}
