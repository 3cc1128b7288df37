import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Database } from '../../store/database.ts';
import { doclistsOf } from './doclists.ts';
import { visitPhrase } from './postings.ts';

it("finds the rows that FTS4's own MATCH does, in segments of every depth", async () => {
  const database = await Database.load();
  // Small pages and long tokens make a deep tree of little text.
  database.script(`PRAGMA page_size = 512; VACUUM;
    CREATE VIRTUAL TABLE document_text USING fts4 (content='', body, title, address)`);
  const rare = fc.nat(20_000).map((number) => `${number % 2 ? 'ω' : 'z'}${number % 7}${number}${'x'.repeat(40)}`);
  const common = fc.constantFrom('a·', 'a·b', 'ab·', 'μελ·ι', '東·');
  const cell = fc.array(fc.oneof(common, rare), { maxLength: 12 });
  const rows = fc.sample(fc.tuple(cell, cell, cell), { seed: 1, numRuns: 600 });
  for (const [at, row] of rows.entries()) {
    if (at === 40) database.run('BEGIN');
    const cells = row.map((tokens) => tokens.join(' '));
    database.run('INSERT INTO document_text (docid, body, title, address) VALUES (?, ?, ?, ?)', [at + 1, ...cells]);
  }
  database.run('COMMIT');
  const heights = database.rows('SELECT DISTINCT hex(substr(root, 1, 1)) FROM document_text_segdir').flat();
  expect(heights.sort()).toEqual(['00', '01', '02']);

  const index = { doclistsOf: (table, pattern) => doclistsOf(database, table, pattern) };
  const written = rows.flat(2);
  const present = fc.nat(written.length - 1).map((at) => written[at]);
  const pattern = fc.oneof(common, present, rare, fc.constantFrom('a*', 'a·*', 'ω3*', 'z*', 'b*', '0'));
  const property = fc.property(fc.array(pattern, { minLength: 1, maxLength: 3 }), (phrase) => {
    const found = new Set();
    const slots = phrase.map((one) => [one]);
    visitPhrase(index, 'document_text', slots, (row) => found.add(row));
    const sql = 'SELECT docid FROM document_text WHERE document_text MATCH ?';
    expect([...found].sort((one, other) => one - other)).toEqual(database.rows(sql, [`"${phrase.join(' ')}"`]).flat());
  });
  let counted = 0;
  visitPhrase(index, 'document_text', [['a·*']], (_row, _column, count) => {
    counted += count;
  });
  expect(counted).toBe(written.filter((token) => token.startsWith('a·')).length);
  fc.assert(property, { seed: 2, numRuns: 150 });
  database.close();
});
