import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const CORE = fileURLToPath(new URL('..', import.meta.url));
const SQL = /\b(?:SELECT|INSERT (?:OR \w+ )?INTO|UPDATE \w+ SET|DELETE FROM)\b/;
const WRITE = /\b(?:INTO|UPDATE(?: OR \w+)?|DELETE FROM) ([a-z_]+\b|\$)/g;

const sources = readdirSync(CORE, { recursive: true })
  .filter((file) => /^(?!.*testing).*(?<!\.test)\.ts$/.test(file))
  .map((file) => ({ path: file.replaceAll(sep, '/'), text: readFileSync(join(CORE, file), 'utf8') }));

test('SQL stands only in the store, and in the search index for its own database', () => {
  const paths = sources.filter(({ text }) => SQL.test(text)).map(({ path }) => path);
  expect(paths).toContain('store/pages/pages.ts');
  expect(paths.filter((path) => !/^(?:store|search\/index)\//.test(path))).toEqual([]);
});

test('one file writes each table', () => {
  const writers = new Map();
  for (const { path, text } of sources.filter(({ path }) => /^store\/(?!schema)/.test(path))) {
    for (const [, table] of text.matchAll(WRITE)) writers.set(table, new Set(writers.get(table)).add(path));
  }
  const ownersOf = (isWanted) => [...writers].filter(([table]) => isWanted(table)).flatMap(([, paths]) => [...paths]);
  for (const table of ['pages', 'segments', 'versions']) {
    expect(ownersOf((one) => one === table)).toEqual([`store/tables/${table}.ts`]);
  }
  expect(new Set(ownersOf((table) => table.endsWith('_claims')))).toEqual(new Set(['store/pages/claims.ts']));
  // A name that is computed could hide a second writer. Deletion follows the schema's references, whatever the table.
  expect(ownersOf((table) => table === '$').sort()).toEqual(['store/cascade.ts', 'store/pages/claims.ts']);
  expect([...writers].filter(([table, paths]) => table !== '$' && paths.size > 1)).toEqual([]);
});
