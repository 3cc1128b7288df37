import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Database, withOpaqueParameters } from './database.ts';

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

it('hides parameters from the planner, and leaves every other question mark alone', async () => {
  const sql = `SELECT ?1, 'it''s?', 5 -?2 AS "why?" -- isn't it?\n LIMIT ?3`;
  expect(withOpaqueParameters(sql)).toBe(`SELECT +?1, 'it''s?', 5 -+?2 AS "why?" -- isn't it?\n LIMIT +?3`);
  const database = await Database.load();
  expect(database.rows(sql, ['007', 2, 1])).toEqual([['007', "it's?", 3]]);
  database.script('CREATE TABLE people (name TEXT PRIMARY KEY, age)');
  expect(database.rows('EXPLAIN QUERY PLAN SELECT age FROM people WHERE name = ?', ['Μαρία']).join()).toMatch(/SEARCH/);
  database.close();
});
