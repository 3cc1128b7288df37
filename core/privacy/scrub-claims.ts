import { ACCOUNT_CLAIM_TABLES } from '../store/claims.ts';
import type { Writer } from '../store/committer.ts';
import { isOwnName } from '../store/withhold.ts';
import type { TraceFinder } from './traces.ts';

const AMONG = 'IN (SELECT value FROM json_each(?1))';
const AT_ROW = 'WHERE version_id = ? AND position = ?';

/** Columns in which a claim about somebody else can hold the person's address. Such a claim goes whole. */
const ADDRESS_COLUMNS = [
  ['identifier_claims', 'value'],
  ['same_as_claims', 'url'],
  ['not_person_claims', 'url'],
] as const;

export function deleteAccounts(writer: Writer, accountIds: number[]): void {
  const among = [JSON.stringify(accountIds)];
  // Other people's posts stay, in a discussion that nobody opened.
  writer.run(`UPDATE discussion_claims SET account_id = NULL WHERE account_id ${AMONG}`, among);
  writer.run(
    `DELETE FROM addressee_claims WHERE (version_id, post) IN
       (SELECT version_id, position FROM post_claims WHERE account_id ${AMONG})`,
    among,
  );
  for (const table of ACCOUNT_CLAIM_TABLES) {
    writer.run(`DELETE FROM ${table} WHERE account_id ${AMONG}`, among);
  }
  writer.run(`DELETE FROM tie_claims WHERE to_id ${AMONG}`, among);
  writer.run(`UPDATE versions SET owner_id = NULL WHERE owner_id ${AMONG}`, among);
  writer.run(`DELETE FROM accounts WHERE id ${AMONG}`, among);
}

/** Takes the person out of what some versions say of everybody else. */
export function redactVersions(writer: Writer, versionIds: number[], finder: TraceFinder): void {
  const select = <Rest extends unknown[]>(columns: string, table: string) =>
    writer.rows<[version: number, row: number, text: string, ...Rest]>(
      `SELECT version_id, ${columns} FROM ${table} WHERE version_id ${AMONG}`,
      [JSON.stringify(versionIds)],
    );
  const pointsAtThem = (text: string | null) => text !== null && URL.canParse(text) && finder.isTheirs(text);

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
    if (isOwnName(name) || !(finder.foundIn(value) || finder.foundIn(name))) continue;
    const row = [finder.redact(name), finder.redact(value), version, position];
    writer.run(`UPDATE attribute_claims SET name = ?, value = ? ${AT_ROW}`, row);
  }
  for (const [version, target, text] of select('target_id, text', 'worded_links')) {
    if (!finder.foundIn(text)) continue;
    writer.run('UPDATE links SET text = ? WHERE version_id = ? AND target_id = ?', [
      finder.redact(text),
      version,
      target,
    ]);
  }
  const versions = writer.rows<[number, string | null, string | null]>(
    `SELECT id, title, canonical FROM versions WHERE id ${AMONG}`,
    [JSON.stringify(versionIds)],
  );
  for (const [id, title, canonical] of versions) {
    const row = [finder.redact(title ?? ''), canonical && finder.foundIn(canonical) ? null : canonical, id];
    writer.run('UPDATE versions SET title = ?, canonical = ? WHERE id = ?', row);
  }
}
