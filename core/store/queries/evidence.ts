// Where the claims about some accounts can be seen.

import type { Evidence } from '../../model/pages/evidence.ts';
import type { Reader } from '../database.ts';

type EvidenceRow = Evidence & { versionId: number };

const EVIDENCE = 'version_id AS versionId, method, rule, place, confidence';
const AMONG_IDS = 'IN (SELECT value FROM json_each(?))';

export function evidenceOfAccount(database: Reader, accountId: number): EvidenceRow[] {
  return database.all(`SELECT ${EVIDENCE} FROM account_claims WHERE account_id = ?`, [accountId]);
}

export function evidenceOfTie(database: Reader, fromIds: number[], toIds: number[], kind: string): EvidenceRow[] {
  const sql = `SELECT ${EVIDENCE} FROM tie_claims WHERE account_id ${AMONG_IDS} AND to_id ${AMONG_IDS} AND kind = ?`;
  return database.all(sql, [JSON.stringify(fromIds), JSON.stringify(toIds), kind]);
}

export function attributeClaimsOf(database: Reader, accountIds: number[]) {
  return database.all<EvidenceRow & { accountId: number; name: string; value: string }>(
    `SELECT account_id AS accountId, name, value, ${EVIDENCE} FROM attribute_claims
     WHERE account_id ${AMONG_IDS} ORDER BY version_id, position`,
    [JSON.stringify(accountIds)],
  );
}
