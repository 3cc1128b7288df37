import type { AccountKey } from '../../model/pages/evidence.ts';
import { AMONG } from '../cascade.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';

export function ensureAccount(writer: Writer, key: AccountKey): number {
  return (
    writer.value<number>('SELECT id FROM accounts WHERE key = ?', [key]) ??
    writer.insert('INSERT INTO accounts (key) VALUES (?)', [key])
  );
}

/** Leaves it be if another account has the new key. */
export function rekeyAccount(writer: Writer, key: AccountKey, newKey: AccountKey): void {
  writer.run('UPDATE OR IGNORE accounts SET key = ? WHERE key = ?', [newKey, key]);
}

export function deleteAccountRows(writer: Writer, accountIds: number[]): void {
  writer.run(`DELETE FROM accounts WHERE id ${AMONG}`, [JSON.stringify(accountIds)]);
}

/** The key of somebody without an address holds their name, and so must go with the last claim about them. */
export function deleteUnclaimedLocalAccounts(writer: Writer, pageUrl: string): void {
  writer.run(
    `DELETE FROM accounts WHERE key > ?1 || ' ' AND key < ?1 || '!'
       AND NOT EXISTS (SELECT 1 FROM account_claims WHERE account_id = accounts.id)`,
    [pageUrl],
  );
}

export function hasAccount(database: Reader, key: AccountKey): boolean {
  return database.value('SELECT 1 FROM accounts WHERE key = ?', [key]) === 1;
}

export function lastAccountId(database: Reader): number {
  return database.value<number>('SELECT max(id) FROM accounts') ?? 0;
}

export function accountIdsOf(database: Reader, keys: readonly AccountKey[]): number[] {
  return database.rows<[number]>(`SELECT id FROM accounts WHERE key ${AMONG}`, [JSON.stringify(keys)]).flat();
}
