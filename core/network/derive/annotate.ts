import type { AccountKey } from '../../model/claims.ts';
import type { Decision } from '../../model/decision.ts';
import type { Person } from '../../model/graph.ts';
import type { Seating } from './ties.ts';

/** These change what is said of people and nothing else, so they need no new derivation. */
export function isAnnotation({ kind }: Decision): boolean {
  return kind === 'tag' || kind === 'untag' || kind === 'note' || kind === 'rename';
}

/** The people with the analyst's tags, notes and names. */
export function annotate({ people, seatOfKey }: Seating, decisions: readonly Decision[]): readonly Person[] {
  const annotated = [...people];
  const change = (key: AccountKey, changesTo: (person: Person) => Partial<Person>) => {
    const seat = seatOfKey(key);
    const person = annotated[seat];
    if (person) annotated[seat] = { ...person, ...changesTo(person) };
  };
  for (const decision of decisions) {
    if (decision.kind === 'note') change(decision.account, () => ({ note: decision.text || null }));
    if (decision.kind === 'rename') change(decision.account, () => ({ label: decision.name }));
    if (decision.kind !== 'tag' && decision.kind !== 'untag') continue;
    for (const key of decision.accounts) {
      change(key, ({ tags }) => {
        const others = tags.filter((tag) => tag !== decision.tag);
        return { tags: decision.kind === 'tag' ? [...others, decision.tag].sort() : others };
      });
    }
  }
  return annotated;
}
