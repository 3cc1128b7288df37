import type { Person } from '../model/graph/graph.ts';
import type { Derivation } from '../network/derivation.ts';
import { inSlices } from '../network/slices.ts';
import type { Reader } from '../store/database.ts';
import { accountKeysOn } from '../store/queries/page-accounts.ts';

/** The people of the graph who were found on some versions, each once, and a page's owner before the others. */
export async function peopleOnPages(database: Reader, derivation: Derivation, versionIds: number[]): Promise<Person[]> {
  const people = new Set<Person>();
  await inSlices(versionIds, (versionId) => {
    for (const key of accountKeysOn(database, versionId)) {
      const person = derivation.personOf(key);
      if (person && !person.gone) people.add(person);
    }
  });
  return [...people];
}
