import type { Filter } from '../../model/graph/graph.ts';
import type { Derivation } from '../derivation.ts';
import type { Filtering } from '../filtering.ts';
import { sortInSlices } from '../slices.ts';
import { findPeople } from './directory.ts';
import { briefOf } from './rows.ts';

interface TieListing {
  filter: Filter;
  /** Finds either end. */
  text: string;
  limit: number;
}

/** The least sure first, since those are the ones to decide on. */
export async function tieRows(derivation: Derivation, filtering: Filtering, { filter, text, limit }: TieListing) {
  const named = text.trim() ? new Set((await findPeople(derivation, text)).map(({ id }) => id)) : null;
  const { graph } = await filtering.of(derivation, filter);
  const kept = graph.ties.filter(({ from, to }) => !named || named.has(from) || named.has(to));
  const sorted = await sortInSlices(kept, (one, other) => one.confidence - other.confidence);
  const rows = sorted.slice(0, limit).flatMap((tie) => {
    const [from, to] = [derivation.personOf(tie.from), derivation.personOf(tie.to)];
    return from && to ? [{ tie, from: briefOf(from), to: briefOf(to) }] : [];
  });
  return { count: kept.length, rows };
}
