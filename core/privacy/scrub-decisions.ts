import { profileIdOf, userNameIn } from '../extract/social/addresses/profile-id.ts';
import { decisionSchema } from '../model/decisions/decision.ts';
import { addressOfKey } from '../model/pages/claims.ts';
import type { Reader } from '../store/database.ts';
import { deleteDecision, rewriteDecision, storedDecisions } from '../store/decisions/decisions.ts';
import type { Writer } from '../store/disk/committer.ts';
import { REDACTED } from '../store/erasure/placeholder.ts';
import type { TraceFinder } from '../store/erasure/traces.ts';

/** Gives a field's new value, or undefined if it goes. */
type FieldScrubber = (field: string, value: string) => string | undefined;

/** The fields that the analyst types. Every other string is a key, a person's own name or a word of Parea's. */
const TYPED_FIELDS = new Set(['text', 'tag']);

/** The steps of a kind of page's pattern, one of which may be fixed to somebody's user name. */
const STEP_FIELD = /^(?:\d+|\?.*)$/;

export function withoutPerson(keys: readonly string[], finder: TraceFinder): FieldScrubber {
  const erased = new Set(keys);
  const profiles = keys.flatMap((key) => addressOfKey(key) ?? []).flatMap((address) => profileIdOf(address) ?? []);
  const userNames = new Set(profiles.map((profile) => userNameIn(profile).toLowerCase()).filter(Boolean));
  return (field, value) => {
    if (TYPED_FIELDS.has(field)) return finder.redact(value);
    if (STEP_FIELD.test(field) && userNames.has(value)) return REDACTED;
    return erased.has(value) ? undefined : value;
  };
}

export function withNewKeys(renamed: ReadonlyMap<string, string>): FieldScrubber {
  return (_, value) => renamed.get(value) ?? value;
}

/** Undone ones too, as they would then be. */
export function changedDecisions(database: Reader, change: FieldScrubber): [id: number, changed: unknown][] {
  const revive = (field: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.filter((item) => item !== undefined);
    return typeof value === 'string' ? change(field, value) : value;
  };
  return storedDecisions(database).flatMap(([id, json]) => {
    const changed: unknown = JSON.parse(json, revive);
    return JSON.stringify(changed) === json ? [] : [[id, changed] as [number, unknown]];
  });
}

/** A decision that cannot stand without the person, such as a note on them, no longer fits its schema, and goes. */
export function scrubDecisions(writer: Writer, change: FieldScrubber): void {
  for (const [id, changed] of changedDecisions(writer, change)) {
    const { success, data } = decisionSchema.safeParse(changed);
    if (success) rewriteDecision(writer, id, data);
    else deleteDecision(writer, id);
  }
}
