import { add, at, type Links, neighboursOf, stepsFrom } from './shape.ts';

/** How are two people connected? Counts every shortest path, in either direction, and lists the first `limit`. */
export function shortestPaths(links: Links, from: number, to: number, limit: number) {
  const stepsLeft = stepsFrom(links, [to]);
  const onward = (node: number) =>
    neighboursOf(links, node).filter((next) => stepsLeft[next] === at(stepsLeft, node) - 1);
  if (at(stepsLeft, from) < 0) return { count: 0, listed: [] };

  const counts = new Float64Array(links.order);
  counts[from] = 1;
  const reached = new Set([from]);
  for (const node of reached) {
    for (const next of onward(node)) {
      add(counts, next, at(counts, node));
      reached.add(next);
    }
  }

  // Every step onward leads to the goal, so cutting the list short on the way loses none of the first paths.
  let listed = [[from]];
  for (let step = at(stepsLeft, from); step > 0; step--) {
    listed = listed
      .flatMap((path) => Array.from(onward(path.at(-1) as number).subarray(0, limit), (next) => [...path, next]))
      .slice(0, limit);
  }
  return { count: at(counts, to), listed };
}
