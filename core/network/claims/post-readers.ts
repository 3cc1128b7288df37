// The tables of talk, read into the sheets that show it.

import type { Method, Place } from '../../model/pages/claims.ts';
import type { AddressingKind } from '../../model/pages/discussion.ts';
import type { Reader } from '../../store/database.ts';
import { added, NONE } from '../collections.ts';
import { methodSetOf } from '../method-set.ts';
import type { PostCopy } from './accounts.ts';
import { type KnownAccount, noteRole, type PageVersion, ROLES } from './accounts.ts';
import { eachRow } from './columns.ts';

interface Indexes {
  accounts: readonly (KnownAccount | undefined)[];
  versions: readonly (PageVersion | undefined)[];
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
export function readPosts(database: Reader, range: [number, number], indexes: Indexes): void {
  const accountOf = (id: Maybe) => indexes.accounts[id ?? 0] ?? null;
  function read<Row extends unknown[]>(
    table: string,
    columns: string[],
    add: (sheet: PageVersion, row: [number, ...Row]) => void,
  ): void {
    const from = `${table} WHERE version_id > ? AND version_id <= ?`;
    eachRow<[number, ...Row]>(database, { columns: ['version_id', ...columns], from, parameters: range }, (row) => {
      const sheet = indexes.versions[row[0]];
      if (sheet) add(sheet, row);
    });
  }

  /** By position, with holes where posts have been erased. */
  const copiesOn = new Map<PageVersion, (PostCopy | undefined)[]>();
  read<[Maybe, number]>('discussion_claims', ['account_id', 'address'], (sheet, [, openerId, address]) => {
    sheet.talk = added(sheet.talk, { sheet, address, opener: accountOf(openerId), copies: [] });
    noteRole(accountOf(openerId), ROLES.active);
    copiesOn.set(sheet, []);
  });

  const children: [PostCopy, parent: number][] = [];
  read<PostRow>('post_claims', POST_COLUMNS, (sheet, row) => {
    const [, position, discussion, authorId, address, fingerprint, date, parent, parentAddress, ...evidence] = row;
    const [method, place, lastPlace, permille] = evidence;
    const [part, copies] = [sheet.talk[discussion], copiesOn.get(sheet)];
    if (!part || !copies) return;
    const copy: PostCopy = {
      id: indexes.copyCount++,
      part,
      author: accountOf(authorId),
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
      const [copy, account] = [copiesOn.get(sheet)?.[position], accountOf(accountId)];
      noteRole(account, kind === 'mention' ? ROLES.mentioned : ROLES.quoted);
      if (copy && account) copy.addressees = added(copy.addressees, { account, kind, place, quotedAddress });
    },
  );
}
