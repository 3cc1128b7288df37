import { fingerprintOf } from '../../extract/discussion/fingerprint.ts';
import type { Claims } from '../../model/pages/claims.ts';
import type { AccountKey, Evidence } from '../../model/pages/evidence.ts';
import { AMONG } from '../cascade.ts';
import type { Reader, Value } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { clearOwners, setOwner } from '../tables/versions.ts';
import { ensureAccount } from './accounts.ts';
import { addressDigest, numberedPosts } from './posts.ts';

/** Gives a table's rows for some claims, without the version and position that every row begins with. */
type RowsOf = (claims: Claims, idOf: (key: AccountKey) => number) => Value[][];

function columnsOf({ method, rule, place, confidence }: Evidence): Value[] {
  return [method, rule, place, confidence];
}

const ROWS_BY_TABLE: Record<string, RowsOf> = {
  account_claims: ({ accounts }, idOf) =>
    accounts.map(({ key, urls, optedOut, evidence }) => [
      idOf(key),
      JSON.stringify(urls),
      optedOut ? 1 : 0,
      ...columnsOf(evidence),
    ]),
  attribute_claims: ({ accounts }, idOf) =>
    accounts.flatMap(({ key, attributes }) =>
      attributes.map(({ name, value, evidence }) => [idOf(key), name, value, ...columnsOf(evidence)]),
    ),
  identifier_claims: ({ accounts }, idOf) =>
    accounts.flatMap(({ key, identifiers }) => identifiers.map(({ property, value }) => [idOf(key), property, value])),
  tie_claims: ({ ties }, idOf) =>
    ties.map(({ from, to, kind, evidence }) => [idOf(from), idOf(to), kind, ...columnsOf(evidence)]),
  same_as_claims: ({ sameAs }, idOf) =>
    sameAs.map(({ account, url, kind, evidence }) => [idOf(account), url, kind, ...columnsOf(evidence)]),
  list_claims: ({ lists }, idOf) =>
    lists.map(({ account, relation, total, next, hidden }) => [idOf(account), relation, total, next, Number(hidden)]),
  not_person_claims: ({ notPeople }) => notPeople.map((url) => [url]),
  discussion_claims: ({ discussions }, idOf) =>
    discussions.map(({ key, opener }) => [opener && idOf(opener), addressDigest(key)]),
  post_claims: ({ discussions }, idOf) =>
    numberedPosts(discussions).map(({ post, discussion, parent }) => [
      post.author && idOf(post.author),
      discussion,
      post.url && addressDigest(post.url),
      fingerprintOf(post.text),
      post.date,
      parent,
      post.parentUrl && addressDigest(post.parentUrl),
      ...columnsOf(post.evidence),
      post.lastPlace,
    ]),
  addressee_claims: ({ discussions }, idOf) =>
    numberedPosts(discussions).flatMap(({ post }, position) =>
      post.addressees.map(({ account, kind, place, postUrl }) => [
        idOf(account),
        position,
        kind,
        place,
        postUrl ? addressDigest(postUrl) : null,
      ]),
    ),
};

const CLAIM_TABLES = Object.keys(ROWS_BY_TABLE);
/** Those whose rows have an `account_id`. */
export const ACCOUNT_CLAIM_TABLES = CLAIM_TABLES.filter((table) => table !== 'not_person_claims');

export function insertClaims(writer: Writer, versionId: number, claims: Claims): void {
  const ids = new Map(claims.accounts.map(({ key }) => [key, ensureAccount(writer, key)]));
  const idOf = (key: AccountKey) => ids.get(key) ?? ensureAccount(writer, key);
  for (const [table, rowsOf] of Object.entries(ROWS_BY_TABLE)) {
    const rows = rowsOf(claims, idOf);
    const sql = `INSERT INTO ${table} VALUES (?, ?${', ?'.repeat(rows[0]?.length ?? 0)})`;
    for (const [position, row] of rows.entries()) writer.run(sql, [versionId, position, ...row]);
  }
  if (claims.owner) setOwner(writer, versionId, idOf(claims.owner));
}

export function deleteClaims(writer: Writer, versionId: number): void {
  for (const table of CLAIM_TABLES) writer.run(`DELETE FROM ${table} WHERE version_id = ?`, [versionId]);
  setOwner(writer, versionId, null);
  // No trigger fires for a version that had no claims, and is about to get some.
  writer.run('UPDATE changes SET removals = removals + 1');
}

/** All that is said of some accounts, or all that one version says. */
export function deleteClaimsOn(writer: Writer, accountIds: number[], versionId?: number): void {
  const run = (sql: string) =>
    versionId === undefined
      ? writer.run(sql, [JSON.stringify(accountIds)])
      : writer.run(`${sql} AND version_id = ?2`, [JSON.stringify(accountIds), versionId]);
  // Other people's posts stay, in a discussion that nobody opened.
  run(`UPDATE discussion_claims SET account_id = NULL WHERE account_id ${AMONG}`);
  run(`DELETE FROM addressee_claims AS addressee WHERE (
    SELECT account_id FROM post_claims WHERE version_id = addressee.version_id AND position = post) ${AMONG}`);
  for (const table of ACCOUNT_CLAIM_TABLES) run(`DELETE FROM ${table} WHERE account_id ${AMONG}`);
  run(`DELETE FROM tie_claims WHERE to_id ${AMONG}`);
  clearOwners(writer, accountIds, versionId);
}

const AT_ROW = 'WHERE version_id = ? AND position = ?';

export function deleteClaim(writer: Writer, table: `${string}_claims`, versionId: number, position: number): void {
  writer.run(`DELETE FROM ${table} ${AT_ROW}`, [versionId, position]);
}

export function rewriteClaim(
  writer: Writer,
  table: `${string}_claims`,
  versionId: number,
  position: number,
  values: Record<string, Value>,
): void {
  const columns = Object.keys(values).map((column) => `${column} = ?`);
  writer.run(`UPDATE ${table} SET ${columns.join(', ')} ${AT_ROW}`, [...Object.values(values), versionId, position]);
}

/** How many such claims the imported versions past an id make. */
export function importedClaims(database: Reader, table: 'account_claims' | 'tie_claims', afterId: number): number {
  const sql = `SELECT count(*) FROM versions CROSS JOIN ${table} ON version_id = id WHERE id > ? AND imported`;
  return database.value<number>(sql, [afterId]) ?? 0;
}
