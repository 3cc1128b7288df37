import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Database } from '../../store/database.ts';
import { doclistsOf, visitOccurrences } from './doclists.ts';
import { Pending } from './pending.ts';
import { writeSegment } from './segment.ts';

function occurrencesIn(doclists) {
  const found = [];
  for (const doclist of doclists)
    visitOccurrences(doclist, null, (...place) => found.push(`${doclist.token} ${place}`));
  return found.sort();
}

it('holds what FTS4 would have written itself, for MATCH as well', async () => {
  const [ours, theirs] = [await Database.load(), await Database.load()];
  for (const one of [ours, theirs]) one.script(`CREATE VIRTUAL TABLE document_text USING fts4 (content='', a, b, c)`);
  const rare = fc.nat(50_000).map((number) => `${['ω', 'z', '𐐨', 'ｚ'][number % 4]}${number}${'x'.repeat(90)}`);
  const cell = fc.array(fc.oneof(fc.constantFrom('a·', 'a·b', 'ab·', 'μελ·ι', '東·'), rare), { maxLength: 12 });
  const rows = fc.sample(fc.tuple(cell, cell, cell), { seed: 1, numRuns: 600 });
  const pending = new Pending((run) => [run]);
  const flush = async () => {
    (await writeSegment(ours, pending.doclistsOf('*'))).enter();
    pending.clear();
  };
  theirs.run('BEGIN');
  for (const [at, row] of rows.entries()) {
    const cells = row.map((tokens) => tokens.join(' '));
    theirs.run('INSERT INTO document_text (docid, a, b, c) VALUES (?, ?, ?, ?)', [at + 1, ...cells]);
    for (const [column, text] of cells.entries()) pending.add(at + 1, column, text);
    if (at === 0 || at === 20) await flush();
    if (at !== 30) continue;
    const passing = await writeSegment(ours, pending.doclistsOf('*'));
    passing.enter();
    passing.remove();
  }
  theirs.run('COMMIT');
  const patterns = ['a·', 'a*', 'a·*', 'ω1*', '東·', 'b', ...rows.flat(2).filter((_, at) => at % 50 === 0)];
  const storedIn = (database, pattern) => [...doclistsOf(database, 'document_text', pattern)];
  for (const pattern of patterns) {
    const found = [...storedIn(ours, pattern), ...pending.doclistsOf(pattern)];
    expect(occurrencesIn(found)).toEqual(occurrencesIn(storedIn(theirs, pattern)));
  }

  await flush();
  expect(ours.rows('SELECT hex(substr(root, 1, 1)) FROM document_text_segdir').flat()).toEqual(['00', '01', '02']);
  const match = 'SELECT docid FROM document_text WHERE document_text MATCH ?';
  for (const pattern of [...patterns, '"a· ab·"']) {
    expect(ours.rows(match, [pattern])).toEqual(theirs.rows(match, [pattern]));
    expect(occurrencesIn(storedIn(ours, pattern))).toEqual(occurrencesIn(storedIn(theirs, pattern)));
  }
  for (const one of [ours, theirs]) one.close();
});
