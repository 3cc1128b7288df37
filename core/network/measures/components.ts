import { at, type Links, neighboursOf } from './shape.ts';

/** Labels from 0, the commonest first. */
export interface Partition {
  labels: Uint32Array;
  sizes: number[];
}

export function bySize(labels: Uint32Array): Partition {
  const counts = new Map<number, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  const ranked = [...counts].sort(([, one], [, other]) => other - one);
  const ranks = new Map(ranked.map(([label], rank) => [label, rank]));
  return { labels: labels.map((label) => ranks.get(label) ?? 0), sizes: ranked.map(([, size]) => size) };
}

/** Who can reach whom at all? With `within`, only by links that stay inside one of its labels. */
export function componentsOf(links: Links, within?: Uint32Array): Partition {
  const firsts = new Int32Array(links.order).fill(-1);
  for (let first = 0; first < links.order; first++) {
    if (at(firsts, first) >= 0) continue;
    firsts[first] = first;
    const queue = [first];
    for (const node of queue) {
      for (const other of neighboursOf(links, node)) {
        if (at(firsts, other) >= 0 || within?.[other] !== within?.[first]) continue;
        firsts[other] = first;
        queue.push(other);
      }
    }
  }
  return bySize(Uint32Array.from(firsts));
}
