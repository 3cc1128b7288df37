// The tables of talk, read into the sheets that show it.

import type { Method, Place } from '../../model/pages/claims.ts';
import type { AddressingKind } from '../../model/pages/discussion.ts';
import type { Reader } from '../../store/database.ts';
import { added, NONE } from '../collections.ts';
import { methodSetOf } from '../method-set.ts';
import { eachRow } from './columns.ts';
import { type Entry, noteRole, ROLES, type Sheet } from './entries.ts';
import type { PostCopy } from './posts.ts';

interface Books {
  entries: readonly (Entry | undefined)[];
  sheets: readonly (Sheet | undefined)[];
  copyCount: number;
}

type Maybe = number | null;
type PostRow = [number, number, Maybe, Maybe, Maybe, string | null, Maybe, Maybe, Method, Maybe, Place, number];

const POST_COLUMNS = [
  'position',
  'discussion',
  'account_id',
  'address',
  'fingerprint',
  'date',
  'parent',
  'parent_address',
  'method',
  'place',
  'last_place',
  'CAST(round(confidence * 1000) AS INTEGER)',
];

/** Reads the talk of the versions with `range[0]` < id <= `range[1]`, whose sheets are already there. */
export function readPosts(database: Reader, range: [number, number], books: Books): void {
  const entryOf = (id: Maybe) => books.entries[id ?? 0] ?? null;
  function read<Row extends unknown[]>(
    table: string,
    columns: string[],
    add: (sheet: Sheet, row: [number, ...Row]) => void,
  ): void {
    const from = `${table} WHERE version_id > ? AND version_id <= ?`;
    eachRow<[number, ...Row]>(database, { columns: ['version_id', ...columns], from, parameters: range }, (row) => {
      const sheet = books.sheets[row[0]];
      if (sheet) add(sheet, row);
    });
  }

  /** By position, with holes where posts have been erased. */
  const copiesOn = new Map<Sheet, (PostCopy | undefined)[]>();
  read<[Maybe, number]>('discussion_claims', ['account_id', 'address'], (sheet, [, openerId, address]) => {
    sheet.talk = added(sheet.talk, { sheet, address, opener: entryOf(openerId), copies: [] });
    noteRole(entryOf(openerId), ROLES.active);
    copiesOn.set(sheet, []);
  });

  const children: [PostCopy, parent: number][] = [];
  read<PostRow>('post_claims', POST_COLUMNS, (sheet, row) => {
    const [, position, discussion, authorId, address, fingerprint, date, parent, parentAddress, ...evidence] = row;
    const [method, place, lastPlace, permille] = evidence;
    const [part, copies] = [sheet.talk[discussion], copiesOn.get(sheet)];
    if (!part || !copies) return;
    const copy: PostCopy = {
      id: books.copyCount++,
      part,
      author: entryOf(authorId),
      address,
      fingerprint,
      date,
      parent: null,
      parentAddress,
      addressees: NONE,
      place,
      lastPlace,
      methods: methodSetOf(method),
      permille,
    };
    noteRole(copy.author, ROLES.active);
    part.copies.push(copy);
    copies[position] = copy;
    if (parent !== null) children.push([copy, parent]);
  });
  for (const [copy, parent] of children) copy.parent = copiesOn.get(copy.part.sheet)?.[parent] ?? null;

  read<[number, number, AddressingKind, Place, Maybe]>(
    'addressee_claims',
    ['account_id', 'post', 'kind', 'place', 'quoted_address'],
    (sheet, [, accountId, position, kind, place, quotedAddress]) => {
      const [copy, entry] = [copiesOn.get(sheet)?.[position], entryOf(accountId)];
      noteRole(entry, kind === 'mention' ? ROLES.mentioned : ROLES.quoted);
      if (copy && entry) copy.addressees = added(copy.addressees, { entry, kind, place, quotedAddress });
    },
  );
}
