// Brandes (2001), from a sample of sources on a large graph (Brandes and Pich, 2007), which graphology cannot do.

import type { Measure, Scores } from './measure.ts';
import { seededRandom, shuffled } from './random.ts';
import { add, at, contactsOf, type Links } from './shape.ts';

/** Sources times the people and links that each walks. Past it, betweenness is estimated. */
export const MAX_BETWEENNESS_STEPS = 200_000_000;
const MIN_SOURCES = 50;

/** Adds to each total the share of the shortest paths from `source` that pass through that person. */
function walker({ order, starts, others }: Links, totals: Float64Array) {
  const queue = new Uint32Array(order);
  const steps = new Int32Array(order);
  const paths = new Float64Array(order);
  /** (1 + dependency) / paths, which is what a predecessor takes for each path of its own. */
  const credit = new Float64Array(order);
  return (source: number) => {
    steps.fill(-1);
    steps[source] = 0;
    paths[source] = 1;
    queue[0] = source;
    let reached = 1;
    for (let head = 0; head < reached; head++) {
      const node = at(queue, head);
      const next = at(steps, node) + 1;
      for (let link = at(starts, node); link < at(starts, node + 1); link++) {
        const other = at(others, link);
        if (at(steps, other) < 0) {
          steps[other] = next;
          paths[other] = 0;
          queue[reached++] = other;
        }
        if (steps[other] === next) add(paths, other, at(paths, node));
      }
    }
    while (--reached > 0) {
      const node = at(queue, reached);
      const next = at(steps, node) + 1;
      let owed = 0;
      for (let link = at(starts, node); link < at(starts, node + 1); link++) {
        if (steps[at(others, link)] === next) owed += at(credit, at(others, link));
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

/** Who bridges groups? The share of shortest paths between others that pass through a person, in either direction. */
export const betweenness: Measure = {
  type: 'double',
  score(shape) {
    const links = contactsOf(shape);
    const affordable = Math.floor(MAX_BETWEENNESS_STEPS / (links.order + links.others.length));
    return betweennessOf(links, Math.max(MIN_SOURCES, affordable));
  },
};
