import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Database } from './database.ts';

it('takes a parameter that is cast to text as it takes any other', async () => {
  const database = await Database.load();
  const sql = 'SELECT ?1 IS CAST(?2 AS TEXT), typeof(?3)';
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('', 'Μαρία', null));
  fc.assert(
    fc.property(text, (value) => {
      expect(database.rows(sql, [value, value, 'untouched'])).toEqual([[1, 'text']]);
    }),
    { seed: 1 },
  );
  database.close();
});
