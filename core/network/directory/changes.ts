// What has appeared since a moment, and what has gone.

import type { Graph, Sighted } from '../../model/graph/graph.ts';
import { latestChangesBeganAt } from '../../store/queries/versions.ts';
import type { Derivation } from '../derivation.ts';
import type { Records } from '../evidence/sightings.ts';
import { sortInSlices } from '../slices.ts';
import { briefOf } from './rows.ts';

const MAX_CHANGES_LISTED = 200;

async function newestOf(derivation: Derivation, { people, ties }: Graph, at: 'firstSeenAt' | 'lastSeenAt') {
  const newest = async <Item extends Sighted>(items: readonly Item[]) =>
    (await sortInSlices(items, (one, other) => other[at] - one[at])).slice(0, MAX_CHANGES_LISTED);
  const labelOf = (id: string) => derivation.personOf(id)?.label ?? id;
  return {
    peopleCount: people.length,
    tieCount: ties.length,
    people: (await newest(people)).map((person) => ({ ...briefOf(person), at: person[at] })),
    ties: (await newest(ties)).map((tie) => ({
      ...tie,
      fromLabel: labelOf(tie.from),
      toLabel: labelOf(tie.to),
      at: tie[at],
    })),
  };
}

/** Nobody knows when something went, only when it was last seen, so all that has gone is listed whatever `since` is. */
export async function changesOf({ derivation, database }: Records, chosenSince?: number) {
  const { people, ties, gone } = derivation.graph;
  const since = chosenSince ?? latestChangesBeganAt(database);
  const isNew = ({ firstSeenAt }: Sighted) => since !== null && firstSeenAt >= since;
  return {
    since,
    appeared: await newestOf(derivation, { people: people.filter(isNew), ties: ties.filter(isNew) }, 'firstSeenAt'),
    went: await newestOf(derivation, gone, 'lastSeenAt'),
  };
}
