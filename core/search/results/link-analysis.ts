// PageRank (Brin and Page, 1998) and HITS (Kleinberg, 1999), on typed arrays: a harvest has millions of links.

import { setImmediate } from 'node:timers/promises';
import { inSlices } from '../../network/slices.ts';

/** For each page, the pages that it links to. */
export type Outlinks = readonly Int32Array[];

const DAMPING = 0.85;
const MAX_ROUNDS = 50;
/** The mean change of a rank at which further rounds no longer change an order that anybody would notice. */
const SETTLED = 1e-3;

function spread(scores: Float64Array, targets: Int32Array, amount: number): void {
  for (let at = 0; at < targets.length; at++) {
    const to = targets[at] ?? 0;
    scores[to] = (scores[to] ?? 0) + amount;
  }
}

/** Scaled to a mean of 1. A page without links gives its rank to all. */
export async function pageRank(links: Outlinks): Promise<Float64Array> {
  const count = links.length;
  let ranks = new Float64Array(count).fill(1);
  for (let round = 0, change = count; round < MAX_ROUNDS && change > SETTLED * count; round++) {
    const before = ranks;
    const stranded = links.reduce((sum, { length }, page) => (length ? sum : sum + (before[page] ?? 0)), 0);
    ranks = new Float64Array(count).fill(1 - DAMPING + (DAMPING * stranded) / count);
    await inSlices(links.entries(), ([page, targets]) => {
      spread(ranks, targets, (DAMPING * (before[page] ?? 0)) / targets.length);
    });
    await setImmediate();
    change = ranks.reduce((sum, rank, page) => sum + Math.abs(rank - (before[page] ?? 0)), 0);
  }
  return ranks;
}

function scaledToTop(scores: Float64Array): Float64Array {
  const top = scores.reduce((most, score) => Math.max(most, score), 0);
  return top > 0 ? scores.map((score) => score / top) : scores;
}

/** A good hub links to good authorities, and a good authority is linked from good hubs. The best of each scores 1. */
export function hits(links: Outlinks): { hubs: Float64Array; authorities: Float64Array } {
  let hubs: Float64Array = new Float64Array(links.length).fill(1);
  let authorities: Float64Array = hubs;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const received = new Float64Array(links.length);
    for (const [page, targets] of links.entries()) spread(received, targets, hubs[page] ?? 0);
    authorities = scaledToTop(received);
    hubs = scaledToTop(
      Float64Array.from(links, (targets) => targets.reduce((sum, to) => sum + (received[to] ?? 0), 0)),
    );
  }
  return { hubs, authorities };
}
