// Whole tables, a range of ids at a time, for deriving the graph. A row is an array that is reused.

import type { Identifier, Relation, SameAs } from '../../model/pages/claims.ts';
import type { AddressingKind } from '../../model/pages/discussion.ts';
import type { Method, Place } from '../../model/pages/evidence.ts';
import type { Obstacle } from '../../model/pages/findings.ts';
import type { Reader } from '../database.ts';
import { eachRow } from '../each-row.ts';
import { isRedirectedOrUnread } from '../schema/format-1/claims.sql.ts';
import { stands } from '../schema/format-4/checks.sql.ts';

export type IdRange = [after: number, last: number];
export type RowReader<Row> = (database: Reader, range: IdRange, visit: (row: Row) => void) => void;

function rowsBy<Row extends unknown[]>(id: string, tables: string, columns: string[]): RowReader<Row> {
  const query = { columns: [id, ...columns], from: `${tables} WHERE ${id} > ? AND ${id} <= ?` };
  return (database, parameters, visit) => eachRow(database, { ...query, parameters }, visit);
}

function claimsIn<Row extends unknown[]>(table: string, columns: string[]) {
  return rowsBy<[versionId: number, ...Row]>('version_id', table, columns);
}

function accountClaimsIn<Row extends unknown[]>(table: string, columns: string[]) {
  return claimsIn<[accountId: number, ...Row]>(table, ['account_id', ...columns]);
}

const PERMILLE = 'CAST(round(confidence * 1000) AS INTEGER)';

export const eachAccount = rowsBy<[id: number, key: string]>('id', 'accounts', ['key']);

type VersionRow = [
  id: number,
  url: string,
  pageId: number,
  isPresent: number,
  firstSeenAt: number,
  lastSeenAt: number,
  canonical: string | null,
  ownerId: number | null,
  terms: string | null,
  format: string,
  obstacle: Obstacle | null,
];

export const eachVersion = rowsBy<VersionRow>('versions.id', 'versions JOIN pages ON pages.id = page_id', [
  'url',
  'pages.id',
  `pages.version_id IS versions.id AND ${stands('pages')}`,
  'first_seen_at',
  'last_seen_at',
  'nullif(canonical, url)',
  'owner_id',
  `iif(owner_id, (SELECT group_concat(word, ' ') FROM terms WHERE terms.page_id = pages.id AND NOT stopword), NULL)`,
  'format',
  'obstacle',
]);

export const eachCurrentPage = rowsBy<[versionId: number, pageId: number, site: string]>(
  'versions.id',
  'versions CROSS JOIN pages ON pages.id = page_id AND version_id = versions.id CROSS JOIN sites ON sites.id = site_id',
  ['pages.id', 'name'],
);

/** `severalUrls` is a JSON array, or 0 for an account with one address or none. */
export const eachAccountClaim = accountClaimsIn<[method: Method, optedOut: number, severalUrls: string | 0]>(
  'account_claims',
  ['method', 'opted_out', `iif(instr(urls, ','), urls, 0)`],
);

export const eachAttribute = accountClaimsIn<[name: string, value: string, isMined: number, position: number]>(
  'attribute_claims',
  ['name', 'value', `method = 'depta'`, 'position'],
);

export const eachIdentifier = accountClaimsIn<[property: Identifier['property'], value: string]>('identifier_claims', [
  'property',
  'value',
]);

export const eachTie = accountClaimsIn<[toId: number, kind: string, method: Method, permille: number]>('tie_claims', [
  'to_id',
  'kind',
  'method',
  PERMILLE,
]);

export const eachSameAs = accountClaimsIn<[url: string, kind: SameAs['kind'], place: Place | null]>('same_as_claims', [
  'url',
  'kind',
  'place',
]);

export const eachList = accountClaimsIn<
  [relation: Relation, total: number | null, next: string | null, hidden: number]
>('list_claims', ['relation', 'total', 'next', 'hidden']);

export const eachNotPerson = claimsIn<[url: string]>('not_person_claims', ['url']);

export const eachDiscussion = claimsIn<[openerId: number | null, address: number]>('discussion_claims', [
  'account_id',
  'address',
]);

type PostRow = [
  position: number,
  discussion: number,
  authorId: number | null,
  address: number | null,
  fingerprint: number | null,
  date: string | null,
  parent: number | null,
  parentAddress: number | null,
  method: Method,
  place: Place | null,
  lastPlace: Place,
  permille: number,
];

export const eachPost = claimsIn<PostRow>('post_claims', [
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
  PERMILLE,
]);

export const eachAddressee = accountClaimsIn<
  [post: number, kind: AddressingKind, place: Place, quotedAddress: number | null]
>('addressee_claims', ['post', 'kind', 'place', 'quoted_address']);

type OutcomeRow = [
  id: number,
  url: string,
  target: string | null,
  reason: string | null,
  listAccount: string | null,
  listRelation: Relation | null,
];

export function eachRedirectedOrUnread(database: Reader, visit: (row: OutcomeRow) => void): void {
  const columns = ['pages.id', 'pages.url', 'target.url', 'pages.reason', 'pages.list_account', 'pages.list_relation'];
  const from = `pages LEFT JOIN pages AS target ON target.id = pages.redirect_id WHERE ${isRedirectedOrUnread('pages')}`;
  eachRow(database, { columns, from }, visit);
}
