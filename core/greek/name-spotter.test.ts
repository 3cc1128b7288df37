import { expect, test } from 'vitest';
import { NameSpotter } from './name-spotter.ts';

const spotter = new NameSpotter(['Νίκος Παπαδάκης', 'zebulon', '山田太郎', '', '—']);

test.each([
  ['Ο ΝΙΚΟΣ ΠΑΠΑΔΑΚΗΣ ήρθε', 'Ο […] ήρθε'],
  ['το σπίτι του Νίκου Παπαδάκη.', 'το σπίτι του […].'],
  ['Παπαδάκης, Νίκος', '[…]'],
  ['/news/nikos-papadakis-wins', '/news/[…]-wins'],
  ['Zebulon and ZEBULON', '[…] and […]'],
  ['これは山田太郎です', 'これは[…]です'],
])('redacts %s', (text, redacted) => {
  expect(spotter.redact(text)).toBe(redacted);
  expect(spotter.foundIn(text)).toBe(true);
});

test.each(['Νίκη Παπαδάκη', 'Νίκος Παπαδόπουλος', 'Νίκος', 'zebulons', '山田花子', ''])('leaves "%s" alone', (text) => {
  expect(spotter.redact(text)).toBe(text);
  expect(spotter.foundIn(text)).toBe(false);
});
