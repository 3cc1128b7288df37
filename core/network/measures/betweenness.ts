// Brandes (2001), from a sample of sources on a large graph (Brandes and Pich, 2007), which graphology cannot do.

import FlatQueue from 'flatqueue';
import type { Measure, Scores } from './measure.ts';
import { seededRandom, shuffled } from './random.ts';
import { add, at, type Links, weightedContactsOf } from './shape.ts';

/** Sources times the people and links that each walks. Past it, betweenness is estimated. */
const MAX_BETWEENNESS_STEPS = 200_000_000;
const MIN_SOURCES = 50;

/** Adds to each total the share of the shortest paths from `source` that pass through that person (Dijkstra). */
function walker({ order, starts, others, weights }: Links, totals: Float64Array) {
  const lengths = Float64Array.from(weights, (weight) => 1 / weight);
  const waiting = new FlatQueue<number>();
  const nearestFirst = new Uint32Array(order);
  const distances = new Float64Array(order);
  const paths = new Float64Array(order);
  /** (1 + dependency) / paths, which is what a predecessor takes for each path of its own. */
  const credit = new Float64Array(order);
  return (source: number) => {
    distances.fill(Number.POSITIVE_INFINITY);
    distances[source] = 0;
    paths[source] = 1;
    waiting.push(source, 0);
    let reached = 0;
    while (waiting.length > 0) {
      const distance = waiting.peekValue() as number;
      const node = waiting.pop() as number;
      if (distance > at(distances, node)) continue;
      nearestFirst[reached++] = node;
      for (let link = at(starts, node); link < at(starts, node + 1); link++) {
        const other = at(others, link);
        const next = distance + at(lengths, link);
        if (next < at(distances, other)) {
          distances[other] = next;
          paths[other] = 0;
          waiting.push(other, next);
        }
        // Lengths are compared exactly, as NetworkX does.
        if (distances[other] === next) add(paths, other, at(paths, node));
      }
    }
    while (--reached > 0) {
      const node = at(nearestFirst, reached);
      let owed = 0;
      for (let link = at(starts, node); link < at(starts, node + 1); link++) {
        const other = at(others, link);
        if (distances[other] === at(distances, node) + at(lengths, link)) owed += at(credit, other);
      }
      add(totals, node, owed * at(paths, node));
      credit[node] = owed + 1 / at(paths, node);
    }
  };
}

export function betweennessOf(links: Links, sources: number): Scores {
  const { order } = links;
  const totals = new Float64Array(order);
  const sample = shuffled(order, seededRandom()).subarray(0, sources);
  sample.forEach(walker(links, totals));
  const scale = order > 2 ? order / sample.length / ((order - 1) * (order - 2)) : 0;
  const values = totals.map((total) => total * scale);
  return sample.length < order ? { values, sample: sample.length } : { values };
}

export function affordableSources({ order, others }: Links): number {
  return Math.max(MIN_SOURCES, Math.floor(MAX_BETWEENNESS_STEPS / (order + others.length)));
}

/** Who bridges groups? A person's share of the shortest paths between others. A link is as long as 1 over its weight. */
export const betweenness: Measure = {
  type: 'double',
  score(shape) {
    const links = weightedContactsOf(shape);
    return betweennessOf(links, affordableSources(links));
  },
};
