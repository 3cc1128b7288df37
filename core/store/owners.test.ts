import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const CORE = fileURLToPath(new URL('..', import.meta.url));
const SQL = /\b(?:SELECT|INSERT (?:OR \w+ )?INTO|UPDATE \w+ SET|DELETE FROM)\b/;
const WRITE = /\b(?:INTO|UPDATE(?: OR \w+)?|DELETE FROM) ([a-z_]+)\b/g;

const sources = readdirSync(CORE, { recursive: true })
  .filter((file) => /^(?!.*testing).*(?<!\.test)\.ts$/.test(file))
  .map((file) => ({ path: file.replaceAll(sep, '/'), text: readFileSync(join(CORE, file), 'utf8') }));

test('SQL stands only in the store, and in the search index for its own database', () => {
  const paths = sources.filter(({ text }) => SQL.test(text)).map(({ path }) => path);
  expect(paths).toContain('store/pages/pages.ts');
  expect(paths.filter((path) => !/^(?:store|search\/index)\//.test(path))).toEqual([]);
});

test('one file writes each table, but for those whose columns have several jobs', () => {
  const written = sources
    .filter(({ path }) => /^store\/(?!schema)/.test(path))
    .flatMap(({ text }) => [...new Set(Array.from(text.matchAll(WRITE), ([, table]) => table))]);
  const shared = new Set(written.filter((table, at) => written.indexOf(table) !== at));
  expect([...shared].sort()).toEqual(['pages', 'segments', 'versions']);
});
