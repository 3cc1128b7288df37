// The tables of talk, read into the versions that show it.

import type { Reader } from '../../store/database.ts';
import {
  eachAddressee,
  eachDiscussion,
  eachPost,
  type IdRange,
  type RowReader,
} from '../../store/queries/claim-rows.ts';
import { added, NONE } from '../collections.ts';
import { methodSetOf } from '../method-set.ts';
import type { PostCopy } from './accounts.ts';
import { type KnownAccount, noteRole, type PageVersion, ROLES } from './accounts.ts';

interface PostLookups {
  accounts: readonly (KnownAccount | undefined)[];
  versions: readonly (PageVersion | undefined)[];
  copyCount: number;
}

/** Reads the talk of the versions with `range[0]` < id <= `range[1]`, whose versions are already there. */
export function readPosts(database: Reader, range: IdRange, indexes: PostLookups): void {
  const accountOf = (id: number | null) => indexes.accounts[id ?? 0] ?? null;
  function read<Row extends unknown[]>(
    each: RowReader<[number, ...Row]>,
    add: (version: PageVersion, row: [number, ...Row]) => void,
  ): void {
    each(database, range, (row) => {
      const version = indexes.versions[row[0]];
      if (version) add(version, row);
    });
  }

  /** By position, with holes where posts have been erased. */
  const copiesOn = new Map<PageVersion, (PostCopy | undefined)[]>();
  read(eachDiscussion, (version, [, openerId, address]) => {
    version.talk = added(version.talk, { version, address, opener: accountOf(openerId), copies: [] });
    noteRole(accountOf(openerId), ROLES.active);
    copiesOn.set(version, []);
  });

  const children: [PostCopy, parent: number][] = [];
  read(eachPost, (version, row) => {
    const [, position, discussion, authorId, address, fingerprint, date, parent, parentAddress, ...evidence] = row;
    const [method, place, lastPlace, permille] = evidence;
    const [part, copies] = [version.talk[discussion], copiesOn.get(version)];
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
  for (const [copy, parent] of children) copy.parent = copiesOn.get(copy.part.version)?.[parent] ?? null;

  read(eachAddressee, (version, [, accountId, position, kind, place, quotedAddress]) => {
    const [copy, account] = [copiesOn.get(version)?.[position], accountOf(accountId)];
    noteRole(account, kind === 'mention' ? ROLES.mentioned : ROLES.quoted);
    if (copy && account) copy.addressees = added(copy.addressees, { account, kind, place, quotedAddress });
  });
}
