import type { Graph, PersonId, PersonTie } from '../../model/graph/graph.ts';
import { add, type Shape } from '../measures/shape.ts';
import { inSlices } from '../slices.ts';

/** A graph whose people are numbered in their order. */
export interface Indexed extends Graph {
  indexOf: ReadonlyMap<PersonId, number>;
  shape: Shape;
}

/** `pairs` are looked up unless they are known. */
export async function indexed({ people, ties }: Graph, pairs?: Shape): Promise<Indexed> {
  const indexOf = new Map<PersonId, number>();
  await inSlices(people, ({ id }) => indexOf.set(id, indexOf.size));
  const perTie = () => new Uint32Array(ties.length);
  const [from, to, weights] = [pairs?.from ?? perTie(), pairs?.to ?? perTie(), perTie()];
  let count = 0;
  let last: PersonTie | undefined;
  await inSlices(ties, (tie) => {
    // Ties are ordered by their ends, so those of one pair stand together.
    if (tie.from !== last?.from || tie.to !== last.to) {
      if (!pairs) [from[count], to[count]] = [indexOf.get(tie.from) as number, indexOf.get(tie.to) as number];
      count++;
    }
    last = tie;
    add(weights, count - 1, tie.weight);
  });
  const shape = { from: from.slice(0, count), to: to.slice(0, count), weights: weights.slice(0, count) };
  return { people, ties, indexOf, shape: { order: people.length, ...shape } };
}
