import type { Person } from '../model/graph/graph.ts';
import type { Derivation } from '../network/derivation.ts';
import { inSlices } from '../network/slices.ts';
import type { Reader } from '../store/database.ts';

const KEYS = `
  SELECT key FROM account_claims JOIN accounts ON accounts.id = account_id WHERE version_id = ?1
  ORDER BY account_id IS NOT (SELECT owner_id FROM versions WHERE id = ?1), position`;

/** The people of the graph who were found on some versions, each once, and a page's owner before the others. */
export async function peopleOnPages(database: Reader, derivation: Derivation, versionIds: number[]): Promise<Person[]> {
  const people = new Set<Person>();
  await inSlices(versionIds, (versionId) => {
    for (const [key] of database.rows<[string]>(KEYS, [versionId])) {
      const person = derivation.personOf(key);
      if (person && !person.gone) people.add(person);
    }
  });
  return [...people];
}
