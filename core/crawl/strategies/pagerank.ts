// PageRank on the graph known so far, as in Cho, Garcia-Molina and Page, "Efficient crawling through URL ordering".

import type { Strategy } from './strategy.ts';

/** Past this many links, ranks are only passed on from each new page, and no longer worked out afresh. */
const MAX_RANKED_LINKS = 1_000_000;
const DAMPING = 0.85;
const BASE_RANK = 1 - DAMPING;
const ROUNDS = 12;
/** Ranking again only when the graph has grown by a share keeps the cost for each page flat. */
const GROWTH = 1.25;

function ranksOf(links: Map<number, number[]>, size: number): Float64Array {
  let ranks = new Float64Array(size).fill(BASE_RANK);
  for (let round = 0; round < ROUNDS; round++) {
    const next = new Float64Array(size).fill(BASE_RANK);
    for (const [id, targets] of links) {
      const share = (DAMPING * (ranks[id] ?? 0)) / targets.length;
      for (const target of targets) next[target] = (next[target] ?? 0) + share;
    }
    ranks = next;
  }
  return ranks;
}

export function pageRank(): Strategy {
  const links = new Map<number, number[]>();
  const ranks = new Map<number, number>();
  const rankOf = (id: number) => ranks.get(id) ?? BASE_RANK;
  let [linkCount, rankedAt, lastId] = [0, 0, 0];
  return {
    priorityOf: ({ id }) => rankOf(id),
    learn({ id, targets }) {
      const ids = targets.map((target) => target.id);
      const unranked = ids.filter((target) => !ranks.has(target));
      for (const target of ids) ranks.set(target, rankOf(target) + (DAMPING * rankOf(id)) / ids.length);
      linkCount += ids.length;
      if (linkCount > MAX_RANKED_LINKS) return unranked;
      links.set(id, ids);
      lastId = ids.reduce((most, target) => Math.max(most, target), Math.max(lastId, id));
      if (linkCount < rankedAt * GROWTH) return unranked;
      rankedAt = linkCount;
      const fresh = ranksOf(links, lastId + 1);
      for (const target of ranks.keys()) ranks.set(target, fresh[target] ?? BASE_RANK);
      return ranks.keys();
    },
  };
}
