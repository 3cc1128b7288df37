import { ORPCError } from '@orpc/client';
import { expect, test } from 'vitest';
import { describeProblem } from './problems.ts';

test('a known code is translated with its details, and English keeps the message', () => {
  const error = new ORPCError('name-taken', { message: 'Taken.', data: { name: 'Κρήτη' } });
  expect(describeProblem(error, 'el')).toContain('με το όνομα «Κρήτη»');
  expect(describeProblem(error, 'en')).toBe('Taken.');
});

test('a count in a Greek sentence agrees with its noun', () => {
  const after = (records) => describeProblem({ code: 'warc-damaged', message: '', data: { file: 'a', records } }, 'el');
  expect(after(1)).toContain('μετά από 1 εγγραφή.');
  expect(after(1200)).toContain('μετά από 1.200 εγγραφές.');
});

test.each(['brand-new', 'constructor'])('the unknown code %s keeps its message', (code) => {
  expect(describeProblem({ code, message: 'As the engine says.' }, 'el')).toBe('As the engine says.');
});

test('anything else is called unexpected', () => {
  expect(describeProblem(new TypeError('no such thing'), 'en')).toBe('Something went wrong: no such thing');
});

test('every problem that the engine raises by name has a Greek sentence', () => {
  const sources = import.meta.glob(['../../core/**/*.ts', '!**/*.test.ts', '!**/testing/**'], {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const codes = [
    ...Object.values(sources)
      .join()
      .matchAll(/new Problem\(\s*'([^']+)'/g),
  ].map(([, code]) => code);
  expect(codes).toContain('name-taken');
  const inEnglish = (code) =>
    describeProblem({ code, message: 'English', data: { reason: 'gone' } }, 'el') === 'English';
  expect(codes.filter(inEnglish)).toEqual([]);
});
