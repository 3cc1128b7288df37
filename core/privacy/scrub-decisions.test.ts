import { expect, test } from 'vitest';
import { REDACTED } from '../store/erasure/placeholder.ts';
import { changedDecisions, withoutPerson } from './scrub-decisions.ts';

test('an erased person’s user name leaves the pattern of a kind of page, and other patterns stay', () => {
  const said = (folder) => ({ pattern: { host: 'club.example', 0: 'users', 1: folder, 2: '#' }, except: [] });
  const rows = ['maria', '*'].map((folder, id) => [id, JSON.stringify({ kind: 'set-role', said: said(folder) })]);
  expect(changedDecisions({ rows: () => rows }, withoutPerson(['https://club.example/users/Maria']))).toEqual([
    [0, { kind: 'set-role', said: said(REDACTED) }],
  ]);
});
