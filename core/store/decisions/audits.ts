import type { AuditPlan, AuditSubject, AuditVerdict, Stratum } from '../../model/decisions/audit.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import { AMONG } from '../cascade.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';

export interface Draw extends Omit<AuditPlan, 'size'> {
  drawnAt: number;
  digest: string | null;
  /** Of all that the sample was drawn from. */
  size: number;
  strata: Stratum[];
}

export interface DrawnFact {
  stratum: number;
  from: AccountKey;
  to: AccountKey;
  /** Null for a person, who is both ends. */
  kind: string | null;
}

export type AuditedFact = DrawnFact & { id: number; verdict: AuditVerdict | null };

export interface AuditedPage {
  id: number;
  versionId: number;
  verdict: AuditVerdict | null;
  found: number;
  missed: number;
}

const FACTS = `SELECT facts.id, stratum, one.key AS "from", other.key AS "to", kind, verdict FROM audited_facts AS facts
  JOIN accounts AS one ON one.id = account_id JOIN accounts AS other ON other.id = to_id`;

export function latestDraw(database: Reader, subject: AuditSubject): (Draw & { round: number }) | null {
  const row = database.get<Omit<Draw, 'strata'> & { round: number; strata: string }>(
    'SELECT subject, round, seed, drawn_at AS drawnAt, digest, size, strata FROM audits WHERE subject = ?',
    [subject],
  );
  return row ? { ...row, strata: JSON.parse(row.strata) as Stratum[] } : null;
}

function replaceDraw(writer: Writer, { subject, seed, drawnAt, digest, size, strata }: Draw): void {
  const round = (latestDraw(writer, subject)?.round ?? 0) + 1;
  const row = [subject, round, seed, drawnAt, digest, size, JSON.stringify(strata)];
  writer.run('INSERT OR REPLACE INTO audits VALUES (?, ?, ?, ?, ?, ?, ?)', row);
}

export function replaceAuditedFacts(writer: Writer, draw: Draw, facts: readonly DrawnFact[]): void {
  replaceDraw(writer, draw);
  writer.run('DELETE FROM audited_facts');
  for (const { stratum, from, to, kind } of facts) {
    writer.run(
      `INSERT INTO audited_facts (stratum, account_id, to_id, kind)
       SELECT ?, one.id, other.id, ? FROM accounts AS one, accounts AS other WHERE one.key = ? AND other.key = ?`,
      [stratum, kind, from, to],
    );
  }
}

export function replaceAuditedPages(writer: Writer, draw: Draw, versionIds: readonly number[]): void {
  replaceDraw(writer, draw);
  writer.run('DELETE FROM audited_pages');
  for (const id of versionIds) writer.run('INSERT INTO audited_pages (version_id) VALUES (?)', [id]);
}

export function auditedFacts(database: Reader): AuditedFact[] {
  return database.all<AuditedFact>(`${FACTS} ORDER BY facts.id`);
}

export function auditedPages(database: Reader): AuditedPage[] {
  return database.all<AuditedPage>(
    'SELECT id, version_id AS versionId, verdict, found, missed FROM audited_pages ORDER BY id',
  );
}

export function judgeFact(writer: Writer, id: number, verdict: AuditVerdict): void {
  writer.run('UPDATE audited_facts SET verdict = ? WHERE id = ?', [verdict, id]);
}

export function judgePage(writer: Writer, { id, verdict, found, missed }: Omit<AuditedPage, 'versionId'>): void {
  writer.run('UPDATE audited_pages SET verdict = ?, found = ?, missed = ? WHERE id = ?', [verdict, found, missed, id]);
}

/** What was answered of some accounts, for the person who asks what is held on them. */
export function verdictsOn(database: Reader, accountIds: readonly number[]) {
  return database
    .all<AuditedFact>(`${FACTS} WHERE verdict NOT NULL AND (account_id ${AMONG} OR to_id ${AMONG})`, [
      JSON.stringify(accountIds),
    ])
    .map(({ from, to, kind, verdict }) => ({ account: from, ...(kind && { to, kind }), verdict }));
}

/** For pages that showed somebody who is being erased, and so counted them. */
export function forgetAuditedPages(writer: Writer, versionIds: readonly number[]): void {
  writer.run(`DELETE FROM audited_pages WHERE version_id ${AMONG}`, [JSON.stringify(versionIds)]);
}
