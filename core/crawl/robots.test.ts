import { expect, test } from 'vitest';
import { normaliseUrl } from '../url/normalise.ts';
import { MAX_ROBOTS_BYTES, parseRobots, robotsTextOf } from './robots.ts';

const ORIGIN = 'http://[2001:db8::1]';

function allows(text, path) {
  return parseRobots(ORIGIN, robotsTextOf(Buffer.from(text))).allows(normaliseUrl(ORIGIN + path));
}

test.each([
  ['/*?filter[', '/members?filter[age]=1'],
  ['/*?filter%5b', '/members?filter[age]=1'],
  ['/*?filter[', '/members?filter%5Bage%5D=1'],
  ['/a|b', '/a|b'],
  ["/*?name=o'", "/find?name=o'hara"],
  ['/o%27hara', "/o'hara"],
  ['/*?q={', '/find?q={1}'],
])('Disallow: %s forbids %s, however each spells a character', (rule, path) => {
  expect(allows(`User-agent: *\nDisallow: ${rule}`, path)).toBe(false);
  expect(allows(`User-agent: *\nDisallow: ${rule}`, '/other')).toBe(true);
});

test('a Sitemap line does not part a group', () => {
  const text = 'User-agent: Parea\nSitemap: http://a.example/map.xml\nUser-agent: other\nDisallow: /';
  expect(allows(text, '/a')).toBe(false);
  expect(parseRobots(ORIGIN, text).sitemaps).toEqual(['http://a.example/map.xml']);
});

test('a rule that the size limit cuts in two is dropped', () => {
  const start = 'User-agent: *\nDisallow: /\n#'.padEnd(MAX_ROBOTS_BYTES - '\nAllow: /'.length);
  expect(allows(`${start}\nAllow: /public`, '/private')).toBe(false);
});
