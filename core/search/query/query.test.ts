import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_QUERY_WORDS } from '../../model/search.ts';
import { html, openSearch } from '../testing/projects.ts';
import { parseQuery } from './parse.ts';

const SEED = { seed: 5, numRuns: 200 };
/** As each stands on a page, then other ways to type it. */
const SPELLINGS = [
  ['Μετέωρα', 'ΜΕΤΕΩΡΑ', 'meteora'],
  ['θάλασσα', 'θαλασσα', '8alassa'],
  ['walking', 'Walks', 'walk'],
  ['near', 'NEAR', 'Near'],
  ['2024', '2024', '2024'],
];
const word = fc.nat(SPELLINGS.length - 1);
const site = fc.constantFrom('a.example', 'b.example');
const PAGES = fc
  .sample(fc.record({ site, words: fc.array(word, { maxLength: 5 }) }), { seed: 1, numRuns: 24 })
  .map((page, at) => ({ ...page, url: `https://${page.site}/${at}` }));

function openPages() {
  const markup = ({ words }) => html(words.map((one) => SPELLINGS[one][0]).join(', '));
  return openSearch(Object.fromEntries(PAGES.map((page) => [page.url, markup(page)])));
}

const phrase = fc.tuple(fc.array(word, { minLength: 1, maxLength: 3 }), fc.nat(2)).map(([words, way]) => {
  const typed = words.map((one) => SPELLINGS[one][way]).join(' ');
  return {
    text: words.length > 1 ? `"${typed}"` : typed,
    holds: (page) => page.words.join('').includes(words.join('')),
  };
});
const condition = site.map((name) => ({ text: `site:${name}`, holds: (page) => page.site === name }));
const atom = fc
  .tuple(fc.oneof(phrase, phrase, condition), fc.boolean())
  .map(([one, negated]) => (negated ? { text: `-${one.text}`, holds: (page) => !one.holds(page) } : one));

describe('the query language', () => {
  it('finds exactly the pages that a plain reading of the query does', async () => {
    const { search, ids } = await openPages();
    await search.complete();
    const clauses = fc.array(fc.array(atom, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(clauses, fc.constantFrom(' ', ' AND '), async (query, and) => {
      const text = query.map((clause) => clause.map((one) => one.text).join(' OR ')).join(and);
      const wanted = PAGES.filter((page) => query.every((clause) => clause.some(({ holds }) => holds(page))));
      expect(await search.versions({ text }), text).toEqual(wanted.map(({ url }) => ids[url]));
    });
    await fc.assert(property, SEED);
  });

  it('answers any text at all, with marks inside their snippets', async () => {
    const { search } = await openPages();
    await search.complete();
    const syntax = fc.constantFrom(
      ...`" ' « * - ( ) ^ : · \\ % \0 \ud800 OR NOT NEAR/2 site: body: mete walk`.split(' '),
    );
    const pieces = fc.array(fc.oneof(syntax, fc.constant(' '), fc.string({ unit: 'binary', maxLength: 4 })));
    const property = fc.asyncProperty(pieces, fc.boolean(), async (parts, typing) => {
      const { results, total } = await search.find({ text: parts.join(''), typing }, { offset: 0, limit: 1 });
      expect(results).toHaveLength(Math.min(1, total));
      for (const { snippet } of results) {
        for (const [start, end] of snippet.marks) expect(snippet.text.slice(start, end)).toHaveLength(end - start);
      }
    });
    await fc.assert(property, SEED);
  });

  it.each([
    ['"one two', '"one two"'],
    ['“one two” «three»', '"one two" three'],
    ['one-two', '"one two"'],
    ['OR one OR OR two AND', 'one OR two'],
    ['one Ή two', 'one OR two'],
    ['one - two ""', 'one two'],
    ['Site: a.example', 'site:a.example'],
    ['colour:red', '"colour red"'],
  ])('reads %s as %s', (typed, clean) => expect(parseQuery({ text: typed })).toEqual(parseQuery({ text: clean })));

  it('finds all for a blank query, and nothing for one without words', async () => {
    const { urls } = await openPages();
    expect([(await urls(' ')).length, await urls('" *')]).toEqual([PAGES.length, []]);
  });

  it('says when it has ignored the end of a long query', () => {
    const { clauses, cutShort } = parseQuery({ text: 'word '.repeat(1e6) });
    expect([clauses.length, cutShort]).toEqual([MAX_QUERY_WORDS, true]);
    expect(parseQuery({ text: 'word '.repeat(MAX_QUERY_WORDS) }).cutShort).toBe(false);
  });
});
