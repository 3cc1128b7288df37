// Whom the analyst's rejections take. One takes a whole person, with the accounts that are found later.

import type { LoggedDecision } from '../../model/decisions/decision.ts';
import { addressOfKey } from '../../model/pages/claims.ts';
import { NONE } from '../collections.ts';
import type { Identity } from '../identity/resolve.ts';
import { type Entry, hasOwnPage, isHomeOf } from '../ledger/entries.ts';
import { inSlices } from '../slices.ts';

const STRENGTHS = { name: 0, address: 1, page: 2 };

function strengthOf(entry: Entry): number {
  if (hasOwnPage(entry)) return STRENGTHS.page;
  return entry.loose ? STRENGTHS.address : STRENGTHS.name;
}

/** The lost key was a twin of an account that had its own page, and not that account's former key. */
function stoodBeside(entry: Entry, key: string, madeAt: number): boolean {
  if (entry.key === key) return false;
  if (entry.loose && !addressOfKey(key) && !entry.ownSheets.some((sheet) => isHomeOf(sheet, { key }))) return true;
  return entry.ownSheets.some(
    (sheet) => sheet.firstSeenAt < madeAt && isHomeOf(sheet, entry) && !isHomeOf(sheet, { key }),
  );
}

/** An account of each person who goes. Somebody stays if only a duplicate was rejected, and has since joined them. */
export async function rejectedIn(
  { entries, groups, find }: Identity,
  log: readonly LoggedDecision[],
): Promise<Entry[]> {
  const rejectedAt = new Map<Entry, number>();
  for (const { decision, madeAt } of log) {
    for (const key of decision.kind === 'reject-person' ? decision.accounts : NONE) {
      const entry = find(key);
      if (entry && !stoodBeside(entry, key, madeAt)) rejectedAt.set(entry, madeAt);
    }
  }
  const people = new Map<number, { entry: Entry; madeAt: number; strength: number }>();
  for (const [entry, madeAt] of rejectedAt) {
    const known = people.get(groups.rootOf(entry));
    people.set(groups.rootOf(entry), {
      entry,
      madeAt: Math.max(madeAt, known?.madeAt ?? 0),
      strength: Math.max(strengthOf(entry), known?.strength ?? 0),
    });
  }
  await inSlices(people.size > 0 ? entries : NONE, (entry) => {
    const person = people.get(groups.rootOf(entry));
    if (!person || rejectedAt.has(entry)) return;
    const wasKept = entry.firstSeenAt < person.madeAt && strengthOf(entry) >= person.strength;
    const outranksName = person.strength === STRENGTHS.name && strengthOf(entry) > STRENGTHS.name;
    if (wasKept || outranksName) people.delete(groups.rootOf(entry));
  });
  return [...people.values()].map(({ entry }) => entry);
}
