import { expect, test } from 'vitest';
import { el, en } from './format.ts';

test('a count has its own separators and plural in each language', () => {
  expect([0, 1, 1200].map((count) => en.count(count, 'page', 'pages'))).toEqual(['0 pages', '1 page', '1,200 pages']);
  expect([1, 1200].map((count) => el.count(count, 'σελίδα', 'σελίδες'))).toEqual(['1 σελίδα', '1.200 σελίδες']);
});

test('a duration is rounded to one unit', () => {
  const minutes = [0.5, 1, 80, 200, 5000];
  expect(minutes.map((count) => en.duration(count * 60_000))).toEqual([
    '30 seconds',
    '1 minute',
    '80 minutes',
    '3 hours',
    '3 days',
  ]);
  expect(el.relative(300_000, 0)).toBe('σε 5 λεπτά');
});

test('a post keeps the day and the time that its site told, in any zone', () => {
  expect(['2024-03-04', '2024-03-04T23:30', '2024-03-04T00:15:00+09:00'].map(en.written)).toEqual([
    '4 Mar 2024',
    '4 Mar 2024, 23:30',
    '4 Mar 2024, 00:15',
  ]);
});
