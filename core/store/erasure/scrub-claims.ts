import { AMONG } from '../cascade.ts';
import type { Writer } from '../disk/committer.ts';
import { deleteAccountRows } from '../pages/accounts.ts';
import { ACCOUNT_CLAIM_TABLES } from '../pages/claims.ts';
import { setLinkText } from '../pages/links.ts';
import { isOwnName } from './erased-accounts.ts';
import type { TraceFinder } from './traces.ts';

const AT_ROW = 'WHERE version_id = ? AND position = ?';

/** Columns in which a claim about somebody else can hold the person's address. Such a claim goes whole. */
const ADDRESS_COLUMNS = [
  ['identifier_claims', 'value'],
  ['same_as_claims', 'url'],
  ['not_person_claims', 'url'],
] as const;

/** All that is said of some accounts, or all that one version says. */
function deleteClaimsOn(writer: Writer, accountIds: number[], versionId?: number): void {
  const run = (sql: string, version = 'version_id') =>
    versionId === undefined
      ? writer.run(sql, [JSON.stringify(accountIds)])
      : writer.run(`${sql} AND ${version} = ?2`, [JSON.stringify(accountIds), versionId]);
  // Other people's posts stay, in a discussion that nobody opened.
  run(`UPDATE discussion_claims SET account_id = NULL WHERE account_id ${AMONG}`);
  run(`DELETE FROM addressee_claims AS addressee WHERE (
    SELECT account_id FROM post_claims WHERE version_id = addressee.version_id AND position = post) ${AMONG}`);
  for (const table of ACCOUNT_CLAIM_TABLES) run(`DELETE FROM ${table} WHERE account_id ${AMONG}`);
  run(`DELETE FROM tie_claims WHERE to_id ${AMONG}`);
  run(`UPDATE versions SET owner_id = NULL WHERE owner_id ${AMONG}`, 'id');
}

export function deleteAccounts(writer: Writer, accountIds: number[]): void {
  deleteClaimsOn(writer, accountIds);
  deleteAccountRows(writer, accountIds);
}

/** What one version says of some accounts. One that no other names goes too: its key may be their name, garbled. */
export function deleteAccountsOn(writer: Writer, accountIds: number[], versionId: number): void {
  deleteClaimsOn(writer, accountIds, versionId);
  const sql = 'SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM account_claims WHERE account_id = value)';
  const unclaimed = writer.rows<[number]>(sql, [JSON.stringify(accountIds)]).flat();
  if (unclaimed.length > 0) deleteAccounts(writer, unclaimed);
}

/** Takes the person out of what some versions say of everybody else. */
export function redactVersions(writer: Writer, versionIds: number[], finder: TraceFinder): void {
  const select = <Rest extends unknown[]>(columns: string, table: string) =>
    writer.rows<[version: number, row: number, text: string, ...Rest]>(
      `SELECT version_id, ${columns} FROM ${table} WHERE version_id ${AMONG}`,
      [JSON.stringify(versionIds)],
    );
  const pointsAtThem = (text: string | null) =>
    text !== null && /^https?:/.test(text) && URL.canParse(text) && finder.givesAway(text);
  const holdsThem = (text: string) => finder.spansIn(text).length > 0;

  for (const [table, column] of ADDRESS_COLUMNS) {
    for (const [version, position, value] of select(`position, ${column}`, table)) {
      if (pointsAtThem(value)) writer.run(`DELETE FROM ${table} ${AT_ROW}`, [version, position]);
    }
  }
  for (const [version, position, next] of select('position, next', 'list_claims')) {
    if (pointsAtThem(next)) writer.run(`UPDATE list_claims SET next = NULL ${AT_ROW}`, [version, position]);
  }
  for (const [version, position, json] of select('position, urls', 'account_claims')) {
    const kept = JSON.stringify((JSON.parse(json) as string[]).filter((url) => !pointsAtThem(url)));
    if (kept !== json) writer.run(`UPDATE account_claims SET urls = ? ${AT_ROW}`, [kept, version, position]);
  }
  for (const [version, position, value, name] of select<[string]>('position, value, name', 'attribute_claims')) {
    if (isOwnName(name) || !(holdsThem(value) || holdsThem(name))) continue;
    const row = [finder.redact(name), finder.redact(value), version, position];
    writer.run(`UPDATE attribute_claims SET name = ?, value = ? ${AT_ROW}`, row);
  }
  for (const [version, target, text] of select('target_id, text', 'worded_links')) {
    if (holdsThem(text)) setLinkText(writer, version, target, finder.redact(text));
  }
  const versions = writer.rows<[number, string | null, string | null]>(
    `SELECT id, title, canonical FROM versions WHERE id ${AMONG}`,
    [JSON.stringify(versionIds)],
  );
  for (const [id, title, canonical] of versions) {
    const row = [finder.redact(title ?? ''), canonical && pointsAtThem(canonical) ? null : canonical, id];
    writer.run('UPDATE versions SET title = ?, canonical = ? WHERE id = ?', row);
  }
}

/** Reading again leaves accounts that nothing speaks of, and the key of one without an address holds its name. */
export function deleteUnclaimedAccounts(writer: Writer, holdsThem: (key: string) => boolean): void {
  const unclaimed = writer.rows<[number, string]>(
    'SELECT id, key FROM accounts WHERE NOT EXISTS (SELECT 1 FROM account_claims WHERE account_id = id)',
  );
  deleteAccounts(
    writer,
    unclaimed.flatMap(([id, key]) => (holdsThem(key) ? id : [])),
  );
}
