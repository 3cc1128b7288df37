import type { Graph, PersonId } from '../../model/graph.ts';
import type { Shape } from '../measures/shape.ts';
import { inSlices } from '../slices.ts';

/** A graph whose people are numbered in their order. */
export interface Indexed extends Graph {
  indexOf: ReadonlyMap<PersonId, number>;
  shape: Shape;
}

/** `shape` is worked out unless it is known. */
export async function indexed({ people, ties }: Graph, shape?: Shape): Promise<Indexed> {
  const indexOf = new Map<PersonId, number>();
  await inSlices(people, ({ id }) => indexOf.set(id, indexOf.size));
  if (shape) return { people, ties, indexOf, shape };
  const from = new Uint32Array(ties.length);
  const to = new Uint32Array(ties.length);
  let pairs = 0;
  await inSlices(ties, (tie) => {
    const one = indexOf.get(tie.from) as number;
    const other = indexOf.get(tie.to) as number;
    // Ties are ordered by their ends, so those of one pair stand together.
    if (one === other || (from[pairs - 1] === one && to[pairs - 1] === other)) return;
    from[pairs] = one;
    to[pairs++] = other;
  });
  return { people, ties, indexOf, shape: { order: people.length, from: from.slice(0, pairs), to: to.slice(0, pairs) } };
}
