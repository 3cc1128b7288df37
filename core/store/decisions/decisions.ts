// One ordered log. Everything else is derived from the entries in force, so undoing any decision is flipping a flag.

import type { Decision, LoggedDecision } from '../../model/decisions/decision.ts';
import type { DecisionStep } from '../../model/decisions/decision-step.ts';
import type { Parameters, Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';

function select(database: Reader, condition: string, parameters?: Parameters): LoggedDecision[] {
  return database
    .rows<[number, number, string]>(`SELECT id, made_at, decision FROM decisions WHERE ${condition}`, parameters)
    .map(([id, madeAt, json]) => ({ id, madeAt, decision: JSON.parse(json) as Decision }));
}

/** Oldest first: a later decision overrules an earlier one. */
export function decisionsInForce(database: Reader): LoggedDecision[] {
  return select(database, 'NOT undone ORDER BY id');
}

export function decisionsOfKind<Kind extends Decision['kind']>(database: Reader, kind: Kind) {
  return select(database, `NOT undone AND decision ->> 'kind' = ? ORDER BY id`, [kind]).map(
    ({ decision }) => decision as Extract<Decision, { kind: Kind }>,
  );
}

/** Undone ones too. */
export function decisionsNaming(database: Reader, keys: readonly string[]): LoggedDecision[] {
  const named = 'EXISTS (SELECT 1 FROM json_tree(decision) WHERE atom IN (SELECT value FROM json_each(?)))';
  return select(database, `${named} ORDER BY decisions.id`, [JSON.stringify(keys)]);
}

const IN_STEP = 'id = ?1 OR batch = (SELECT batch FROM decisions WHERE id = ?1)';

function stepOf(database: Reader, [logged]: LoggedDecision[]): DecisionStep | null {
  if (!logged) return null;
  const count = database.value<number>(`SELECT count(*) FROM decisions WHERE ${IN_STEP}`, [logged.id]) ?? 1;
  return count > 1 ? { ...logged, count } : logged;
}

export function nextToUndo(database: Reader): DecisionStep | null {
  return stepOf(database, select(database, 'NOT undone ORDER BY id DESC LIMIT 1'));
}

export function nextToRedo(database: Reader): DecisionStep | null {
  return stepOf(database, select(database, 'undone ORDER BY id LIMIT 1'));
}

/** As in any editor, a new decision ends the chance to redo. */
export function appendDecision(writer: Writer, decision: Decision, madeAt: number): LoggedDecision {
  writer.run('DELETE FROM decisions WHERE undone');
  const id = writer.insert('INSERT INTO decisions (made_at, decision) VALUES (?, ?)', [
    madeAt,
    JSON.stringify(decision),
  ]);
  return { id, madeAt, decision };
}

export function appendBatch(writer: Writer, [first, ...rest]: [Decision, ...Decision[]], madeAt: number): DecisionStep {
  const logged = appendDecision(writer, first, madeAt);
  if (rest.length === 0) return logged;
  writer.run('UPDATE decisions SET batch = id WHERE id = ?', [logged.id]);
  writer.run('INSERT INTO decisions (made_at, batch, decision) SELECT ?, ?, value FROM json_each(?) ORDER BY key', [
    madeAt,
    logged.id,
    JSON.stringify(rest),
  ]);
  return { ...logged, count: rest.length + 1 };
}

/** For a note that is saved as it is typed, and must still be one step to undo. Any later decision keeps the draft. */
export function dropDraftNote(writer: Writer, id: number, account: string): void {
  const newest = nextToUndo(writer);
  if (newest?.id !== id || newest.decision.kind !== 'note' || newest.decision.account !== account) return;
  deleteDecision(writer, id);
}

/** With the rest of its batch. */
export function setUndone(writer: Writer, id: number, undone: boolean): void {
  writer.run(`UPDATE decisions SET undone = ?2 WHERE ${IN_STEP}`, [id, Number(undone)]);
}

/** Undone ones too. */
export function storedDecisions(database: Reader): [id: number, json: string][] {
  return database.rows('SELECT id, decision FROM decisions');
}

export function rewriteDecision(writer: Writer, id: number, decision: Decision): void {
  writer.run('UPDATE decisions SET decision = ? WHERE id = ?', [JSON.stringify(decision), id]);
}

export function deleteDecision(writer: Writer, id: number): void {
  writer.run('DELETE FROM decisions WHERE id = ?', [id]);
}
