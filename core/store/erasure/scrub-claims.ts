import { AMONG } from '../cascade.ts';
import type { Writer } from '../disk/committer.ts';
import { deleteAccountRows } from '../pages/accounts.ts';
import { deleteClaim, deleteClaimsOn, rewriteClaim } from '../pages/claims.ts';
import { setLinkText } from '../pages/links.ts';
import { clearCanonical, setTitle } from '../tables/versions.ts';
import { isOwnName } from './erased-accounts.ts';
import type { TraceFinder } from './traces.ts';

/** Columns in which a claim about somebody else can hold the person's address. Such a claim goes whole. */
const ADDRESS_COLUMNS = [
  ['identifier_claims', 'value'],
  ['same_as_claims', 'url'],
  ['not_person_claims', 'url'],
] as const;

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
      if (pointsAtThem(value)) deleteClaim(writer, table, version, position);
    }
  }
  for (const [version, position, next] of select('position, next', 'list_claims')) {
    if (pointsAtThem(next)) rewriteClaim(writer, 'list_claims', version, position, { next: null });
  }
  for (const [version, position, json] of select('position, urls', 'account_claims')) {
    const kept = JSON.stringify((JSON.parse(json) as string[]).filter((url) => !pointsAtThem(url)));
    if (kept !== json) rewriteClaim(writer, 'account_claims', version, position, { urls: kept });
  }
  for (const [version, position, value, name] of select<[string]>('position, value, name', 'attribute_claims')) {
    if (isOwnName(name) || !(holdsThem(value) || holdsThem(name))) continue;
    rewriteClaim(writer, 'attribute_claims', version, position, {
      name: finder.redact(name),
      value: finder.redact(value),
    });
  }
  for (const [version, target, text] of select('target_id, text', 'worded_links')) {
    if (holdsThem(text)) setLinkText(writer, version, target, finder.redact(text));
  }
  const versions = writer.rows<[number, string | null, string | null]>(
    `SELECT id, title, canonical FROM versions WHERE id ${AMONG}`,
    [JSON.stringify(versionIds)],
  );
  for (const [id, title, canonical] of versions) {
    setTitle(writer, id, finder.redact(title ?? ''));
    if (pointsAtThem(canonical)) clearCanonical(writer, id);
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
