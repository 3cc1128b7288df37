import { expect, test } from 'vitest';
import { club, readSite } from '../extract/site/testing/club.ts';
import { framed, mined } from '../extract/social/testing/page.ts';
import { STATED, UNMEASURED } from '../model/pages/confidence.ts';
import { confidenceWords } from './confidence.ts';

const { of } = confidenceWords.en;

test('only a probability is a number, also after the store has kept it in thousandths', () => {
  expect([0.95, 0.96, Math.round(1000 * UNMEASURED) / 1000, STATED].map(of)).toEqual([
    '95% likely',
    '96% likely',
    'by a fixed rule',
    'as you said',
  ]);
});

test('a profile that is judged by itself shows that model’s probability, and its fields none', async () => {
  const main = '<h1>Tom Alder</h1><dl><dt>Location</dt><dd>Leeds</dd><dt>Joined</dt><dd>2019</dd></dl>';
  const { findings, explanation } = await mined('https://club.example/members/talder', framed('Tom Alder', main));
  const [{ evidence, attributes }] = findings.accounts;
  expect(evidence.confidence).toBeCloseTo(Math.min(0.99, explanation.profile.probability), 1);
  expect(attributes.find(({ name }) => name === 'location').evidence.confidence).toBe(UNMEASURED);
});

test('an owner whom only the site’s pattern gives has no probability', async () => {
  const site = await readSite(club(({ id }) => `/aboard/${id}`));
  expect(site.at('/aboard/101').accounts[0].evidence.confidence).toBe(UNMEASURED);
});
