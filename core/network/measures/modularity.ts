import { type Random, shuffled } from './random.ts';
import { add, at, forEachLink, type Links } from './shape.ts';

function strengthsOf(links: Links) {
  const strengths = new Float64Array(links.order);
  forEachLink(links, (node, _other, weight) => add(strengths, node, weight));
  return { strengths, total: strengths.reduce((sum, strength) => sum + strength, 0) };
}

function totalsByLabel(strengths: Float64Array, labels: Uint32Array): Float64Array {
  const totals = new Float64Array(labels.length);
  for (let node = 0; node < labels.length; node++) add(totals, at(labels, node), at(strengths, node));
  return totals;
}

/** The share of links inside groups, less what chance would put there (Newman and Girvan, 2004). */
export function modularityOf(links: Links, labels: Uint32Array): number {
  const { strengths, total } = strengthsOf(links);
  if (total === 0) return 0;
  let inside = 0;
  forEachLink(links, (node, other, weight) => {
    if (labels[node] === labels[other]) inside += weight;
  });
  return inside / total - totalsByLabel(strengths, labels).reduce((sum, held) => sum + (held / total) ** 2, 0);
}

/** Louvain's first phase, from any start: each node joins the neighbouring group that gains most, until none gains. */
export function moveLocally(links: Links, start: Uint32Array, random: Random): Uint32Array {
  const { order, starts, others, weights } = links;
  const labels = start.slice();
  const { strengths, total } = strengthsOf(links);
  const totals = totalsByLabel(strengths, labels);
  const weightTo = new Float64Array(order);
  const isWaiting = new Uint32Array(order).fill(1);
  const queue = [...shuffled(order, random)];
  for (const node of queue) {
    isWaiting[node] = 0;
    const first = at(starts, node);
    const end = at(starts, node + 1);
    const strength = at(strengths, node);
    const own = at(labels, node);
    for (let link = first; link < end; link++) {
      if (others[link] !== node) add(weightTo, at(labels, at(others, link)), at(weights, link));
    }
    add(totals, own, -strength);
    // Gains are kept whole, so that rounding cannot send a node to and fro.
    let best = own;
    let bestGain = at(weightTo, own) * total - at(totals, own) * strength;
    for (let link = first; link < end; link++) {
      const label = at(labels, at(others, link));
      const gain = at(weightTo, label) * total - at(totals, label) * strength;
      weightTo[label] = 0;
      if (gain > bestGain) {
        best = label;
        bestGain = gain;
      }
    }
    add(totals, best, strength);
    if (best === own) continue;
    labels[node] = best;
    for (const other of others.subarray(first, end)) {
      if (isWaiting[other] || labels[other] === best) continue;
      isWaiting[other] = 1;
      queue.push(other);
    }
  }
  return labels;
}
