import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openProject, storePage } from '../testing/projects.ts';
import { insertLinks } from './links.ts';

const LINKS_OF = `SELECT url, text, nofollow FROM worded_links JOIN pages ON id = target_id
  WHERE worded_links.version_id = ? ORDER BY url`;

test('words that many links share are stored once', async () => {
  const project = await openProject();
  for (const [page, text] of ['Αρχική', 'Αρχική', 'Home', 'Αρχική'].entries()) {
    await storePage(project, `https://a.example/${page}`, `<a href="/">${text}</a>`);
  }
  expect(project.database.rows('SELECT text FROM links').flat()).toEqual([null, null, 'Home', null]);
  expect(project.database.rows('SELECT text FROM worded_links').flat()).toEqual(['Αρχική', 'Αρχική', 'Home', 'Αρχική']);
});

test('every link is read back with its own words, whatever was remembered or rolled back', async () => {
  const project = await openProject();
  const link = fc.record({
    url: fc.nat(40).map((page) => `https://a.example/${page}`),
    text: fc.constantFrom('', 'Μαρία', 'null', '"\\', '7'),
    nofollow: fc.boolean(),
  });
  const pages = fc.uniqueArray(link, { selector: ({ url }) => url });
  let versionId = 0;
  const property = fc.property(pages, fc.constantFrom('keep', 'forget', 'fail'), (links, outcome) => {
    const store = () =>
      project.write((writer) => {
        if (outcome === 'forget') writer.knownPages.clear();
        insertLinks(writer, ++versionId, links);
        if (outcome === 'fail') throw new Error('undone');
      });
    if (outcome === 'fail') expect(store).toThrow('undone');
    else store();
    const expected = outcome === 'fail' ? [] : links.map(({ url, text, nofollow }) => [url, text, Number(nofollow)]);
    expect(project.database.rows(LINKS_OF, [versionId])).toEqual(expected.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  fc.assert(property, { seed: 1 });
});
