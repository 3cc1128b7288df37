// One ordered log. Everything else is derived from the entries in force, so undoing any decision is flipping a flag.

import type { Decision, LoggedDecision } from '../model/decision.ts';
import type { Writer } from './committer.ts';
import type { Parameters, Reader } from './database.ts';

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

export function nextToUndo(database: Reader): LoggedDecision | null {
  return select(database, 'NOT undone ORDER BY id DESC LIMIT 1')[0] ?? null;
}

export function nextToRedo(database: Reader): LoggedDecision | null {
  return select(database, 'undone ORDER BY id LIMIT 1')[0] ?? null;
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

export function setUndone(writer: Writer, id: number, undone: boolean): void {
  writer.run('UPDATE decisions SET undone = ? WHERE id = ?', [Number(undone), id]);
}
