import { expect, it } from 'vitest';
import { termsOf } from './keywords.ts';

/** A token whose first reading was chosen. Each reading is its listed Greek words, with spaces between them. */
function choice(...spellings) {
  const readings = spellings.map((spelling) => {
    let end = 0;
    const words = spelling.split(' ').map((greek) => {
      end += greek.length;
      return { start: end - greek.length, end, origin: 'greek', greek, node: 3 };
    });
    return { words };
  });
  return { token: { text: spellings[0].replaceAll(' ', ''), part: 'path' }, readings, reading: readings[0] };
}

const scores = (...choices) => termsOf(choices).map(({ score }) => score);

it('scores a longer word higher', () => {
  expect(scores(choice('μέρα'), choice('καλημέρα'))).toEqual([0.5, 0.67]);
});

it('halves the score of a word that only occurs nested in a longer one', () => {
  expect(scores(choice('καλή μέρα', 'καλημέρα'))).toEqual([0.25, 0.25]);
  expect(scores(choice('καλή μέρα', 'καλημέρα'), choice('μέρα'))).toEqual([0.25, 0.5, 0.5]);
  expect(scores(choice('καλή μέρα', 'κάλι μέρα'))).toEqual([0.5, 0.5]);
});
