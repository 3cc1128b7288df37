import { decisionSchema } from '../model/decision.ts';
import type { Writer } from '../store/committer.ts';
import type { TraceFinder } from './traces.ts';

export interface DecisionChanges {
  /** The keys of the erased accounts. */
  erased: ReadonlySet<string>;
  /** Keys and site names that have changed. */
  renamed: ReadonlyMap<string, string>;
  finder: TraceFinder;
}

/** The fields that the analyst types. Every other string is a key or a word of Parea's own. */
const TYPED_FIELDS = new Set(['text', 'tag']);

/**
 * Takes the person out of every decision, undone ones too. A decision that cannot stand without them, such as a note on
 * them or a tie to them, no longer fits its schema, and goes.
 */
export function scrubDecisions(writer: Writer, { erased, renamed, finder }: DecisionChanges): void {
  const scrub = (field: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.filter((item) => item !== undefined);
    if (typeof value !== 'string') return value;
    if (TYPED_FIELDS.has(field)) return finder.redact(value);
    return erased.has(value) ? undefined : (renamed.get(value) ?? value);
  };
  for (const [id, json] of writer.rows<[number, string]>('SELECT id, decision FROM decisions')) {
    const scrubbed: unknown = JSON.parse(json, scrub);
    if (JSON.stringify(scrubbed) === json) continue;
    const { success, data } = decisionSchema.safeParse(scrubbed);
    if (success) writer.run('UPDATE decisions SET decision = ? WHERE id = ?', [JSON.stringify(data), id]);
    else writer.run('DELETE FROM decisions WHERE id = ?', [id]);
  }
}
