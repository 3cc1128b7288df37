import { expect, test } from 'vitest';
import { outlineOf } from '../../html/outline.ts';
import { HtmlPage } from '../../html/page.ts';
import { AddressReader } from '../addresses/address.ts';
import { mayBeAboutPeople } from './prefilter.ts';

function prefilter(markup) {
  const page = new HtmlPage('https://news.example/2024/a-long-day-by-the-sea', markup);
  return mayBeAboutPeople(page, outlineOf(page), new AddressReader().read(page.url));
}

const link = (href, text) => `<a href="${href}">${text}</a> `;
const BYLINE = link('/users/mpapa', 'Maria Papadopoulou');
const HEADLINES = link('/a', 'Old friends meet at the fair') + link('/b', 'How the band lost its followers');

test.each([
  ['a byline', BYLINE],
  ['linked headlines with relation words', HEADLINES],
  ['a headline that holds a label', '<title>Far from the big city</title><h1>Far from the big city</h1>'],
])('%s alone is no reason to mine a page', (_, markup) => {
  expect(prefilter(markup)).toBe(false);
});

test.each([
  ['a relation word', '<h2>Φίλοι</h2>'],
  ['two names', BYLINE + link('/users/gnik', 'George Nikolaou')],
  ['two profile links', link('/users/a', 'xx_a') + link('/users/b', 'xx_b')],
  ['a name and a label', '<h1>Maria Papadopoulou</h1><dt>Location</dt>'],
  ['a name and a linked headline', BYLINE + HEADLINES],
])('%s is', (_, markup) => {
  expect(prefilter(markup)).toBe(true);
});
