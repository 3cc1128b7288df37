import { expect, it } from 'vitest';
import { fold } from './fold.ts';
import { stem } from './stem.ts';

it.each([
  ['φίλος φίλοι φίλων φίλους', 'φιλ'],
  ['θάλασσα θάλασσες', 'θαλασσ'],
  ['friend friends', 'friend'],
  ['walked walking', 'walk'],
])('gives %s one stem', (words, expected) => {
  expect([...new Set(fold(words).split(' ').map(stem))]).toEqual([expected]);
});

it.each(['', '2024', 'η', 'москва', 'α'.repeat(100)])('leaves "%s" as it is', (word) => {
  expect(stem(word)).toBe(word);
});
