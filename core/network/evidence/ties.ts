import type { PersonTie, TieEnds } from '../../model/graph/graph.ts';
import { type AccountKey, METHODS } from '../../model/pages/evidence.ts';
import { evidenceOfTie } from '../../store/queries/evidence.ts';
import type { Derivation } from '../derivation.ts';
import { idsOf, type Records, type Sighting, sightingAt, withVersions } from './sightings.ts';

/** Every tie from or to a person, the present ones first. */
export function tiesOf(derivation: Derivation, key: AccountKey): PersonTie[] {
  const id = derivation.personOf(key)?.id;
  const { ties, gone } = derivation.graph;
  return [ties, gone.ties].flatMap((some) => some.filter(({ from, to }) => from === id || to === id));
}

/** Where a tie can be seen: on present pages before older ones, and declared before mined. */
export function tieSightings(
  { derivation, database }: Records,
  { from, to, kind }: TieEnds,
  maxSightings = Infinity,
): Sighting[] {
  const rows = evidenceOfTie(database, idsOf(derivation.accountsOf(from)), idsOf(derivation.accountsOf(to)), kind);
  return withVersions(derivation, rows)
    .sort(
      (one, other) =>
        Number(other.version.present) - Number(one.version.present) ||
        METHODS.indexOf(one.method) - METHODS.indexOf(other.method) ||
        other.version.lastSeenAt - one.version.lastSeenAt,
    )
    .slice(0, maxSightings)
    .map((claim) => sightingAt(database, claim));
}
