import type { Graph, PersonId } from '../../model/graph/graph.ts';
import { type NumberedTies, TieColumns } from '../measures/tie-columns.ts';
import { inSlices } from '../slices.ts';

/** A graph whose people are numbered in their order. */
export interface Indexed extends Graph, NumberedTies {
  indexOf: ReadonlyMap<PersonId, number>;
}

/** The ties' ends are looked up unless they are `known`. */
export async function indexed({ people, ties }: Graph, known?: NumberedTies): Promise<Indexed> {
  const indexOf = new Map<PersonId, number>();
  await inSlices(people, ({ id }) => indexOf.set(id, indexOf.size));
  if (known) return { people, ties, indexOf, shape: known.shape, kinds: known.kinds };
  const columns = new TieColumns(ties.length);
  await inSlices(ties, ({ from, to, kind, weight }) =>
    columns.add(indexOf.get(from) as number, indexOf.get(to) as number, kind, weight),
  );
  return { people, ties, indexOf, ...columns.among(people.length) };
}
