import { expect, it } from 'vitest';
import { wordsIn } from './phrase-table.ts';

it.each([
  ['My Friends (12)', ['my', 'friends', '12']],
  ['ΦΊΛΟΙ της Άννας: top10', ['φιλοι', 'τησ', 'αννασ', 'top', '10']],
  ['Φίλοι · Друзья', ['φιλοι', 'друзья']],
  ['Amitiés 友達', ['amities', '友', '達']],
  ['—', []],
])('reads the words of %s', (text, words) => {
  expect(wordsIn(text)).toEqual(words);
});
