// A name without the words that a page puts round it.

import { TITLES } from './names.ts';
import { wordsIn } from './phrase-table.ts';
import { PHRASES, TOPICS } from './words.ts';

const ARTICLE = /^(?:the|de|di|van|von)$/i;
const POSSESSIVE = /['’]s?(?:\s.*)?$|(?:さん|님)(?:[のを의].*)?$|的(?:个人|個人|主页|好友|关注|粉丝|空间|博客).*$/u;

/** "Viewing profile: Maria" and "Οι φίλοι της Μαρίας" without the words round the name. */
export function bareName(text: string): string {
  // Brackets hold a remark, unless the name is all in them.
  const visible = text.replace(/[\u200e\u200f]|(?<=\S)\s*\([^()]*\)/g, '').trim();
  const isPossessive = /['’]s?\s|['’]s$|[\u3040-\u9fff\uac00-\ud7af]/.test(visible);
  const tokens = (isPossessive ? visible.replace(POSSESSIVE, '') : visible).split(/\s+/);
  const decorationIn = (some: string[]) => {
    const words = wordsIn(some.join(' '));
    const isKnown =
      PHRASES.means(words, 'profile') || PHRASES.means(words, 'filler') || TOPICS.meaningOf(words) !== null;
    return isKnown || /^[-–—:|/·•»]+$/.test(some.join(''));
  };
  // "The Baker" is called so, where "The profile of Maria" is not.
  const [article = '', ...rest] = tokens;
  if (ARTICLE.test(article) && rest.length > 0 && !rest.some((token) => decorationIn([token]))) return tokens.join(' ');
  for (let size = 3; size > 0; size--) {
    const isShorter = tokens.length >= size;
    if (isShorter && decorationIn(tokens.slice(0, size))) tokens.splice(0, size);
    else if (isShorter && decorationIn(tokens.slice(-size))) tokens.splice(-size);
    else continue;
    size = 4;
  }
  return tokens.join(' ').replace(/^@|[:,]$/g, '');
}

/** "Hon. Maria Douka MP" is Maria Douka. */
export function withoutTitles(text: string): string {
  const name = text.replace(TITLES, '').replace(/,? (?:MP|MEP|Ph\.?D\.?|M\.D\.)$/, '');
  return name.includes(' ') ? name : text;
}
