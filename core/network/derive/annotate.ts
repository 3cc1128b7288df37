import type { Decision } from '../../model/decisions/decision.ts';
import { withoutDirections } from '../../model/direction.ts';
import type { Person } from '../../model/graph/graph.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import type { NodeIndex } from './ties.ts';

/** These change what is said of people and nothing else, so they need no new derivation. */
export function isAnnotation({ kind }: Decision): boolean {
  return kind === 'tag' || kind === 'untag' || kind === 'note' || kind === 'rename';
}

/** A changed note keeps its place. */
function withNote(notes: Person['notes'], { account, text }: Person['notes'][number]): Person['notes'] {
  const byAccount = new Map([...notes, { account, text }].map((note) => [note.account, note]));
  return [...byAccount.values()].filter((note) => note.text !== '');
}

/** The people with the analyst's tags, notes and names. */
export function annotate({ people, nodeOfKey }: NodeIndex, decisions: readonly Decision[]): readonly Person[] {
  const annotated = [...people];
  const change = (key: AccountKey, changesTo: (person: Person) => Partial<Person>) => {
    const node = nodeOfKey(key);
    const person = annotated[node];
    if (person) annotated[node] = { ...person, ...changesTo(person) };
  };
  for (const decision of decisions) {
    if (decision.kind === 'note') change(decision.account, ({ notes }) => ({ notes: withNote(notes, decision) }));
    if (decision.kind === 'rename') change(decision.account, () => ({ label: withoutDirections(decision.name) }));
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
