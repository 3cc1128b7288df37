// Which groups are there? Louvain (Blondel and others, 2008), over contacts.

import { UndirectedGraph } from 'graphology';
import louvain from 'graphology-communities-louvain';
import { bySize, componentsOf, type Partition } from './components.ts';
import { modularityOf, moveLocally } from './modularity.ts';
import { type Random, seededRandom } from './random.ts';
import { at, contract, forEachLink, type Links } from './shape.ts';

/** graphology needs seconds just to hold half a million ties, so a larger graph is first shrunk in place. */
const LINKS_FOR_GRAPHOLOGY = 40_000;
/** Many groupings are about as good. The one that the analyst knows stays until another is this much better. */
const MODULARITY_WORTH_A_CHANGE = 0.004;

function eachAlone(order: number): Uint32Array {
  return new Uint32Array(order).map((_, node) => node);
}

function louvainOf(links: Links, random: Random): Uint32Array {
  if (links.others.length > LINKS_FOR_GRAPHOLOGY) {
    const first = bySize(moveLocally(links, eachAlone(links.order), random));
    return first.sizes.length === links.order ? first.labels : joinGroups(links, first, random);
  }
  const graph = new UndirectedGraph();
  for (let node = 0; node < links.order; node++) graph.addNode(node);
  forEachLink(links, (node, other, weight) => {
    if (node <= other) graph.addEdge(node, other, { weight: node === other ? weight / 2 : weight });
  });
  const found = louvain(graph, { rng: random });
  return new Uint32Array(links.order).map((_, node) => found[node] ?? 0);
}

/** Louvain's later phases: whole groups join where that gains. */
function joinGroups(links: Links, { labels, sizes }: Partition, random: Random): Uint32Array {
  const above = louvainOf(contract(links, labels, sizes.length), random);
  return labels.map((label) => at(above, label));
}

/** Moves whoever fits better elsewhere, and parts a group that has come apart. */
function refine(links: Links, labels: Uint32Array): Partition {
  return componentsOf(links, moveLocally(links, bySize(labels).labels, seededRandom()));
}

/** `known` gives each person's group so far, or 0. Somebody without contacts is a group of one. */
export function groupsOf(links: Links, known?: Uint32Array): Partition {
  const afresh = () => refine(links, louvainOf(links, seededRandom()));
  if (!known?.some(Boolean)) return afresh();
  const gain = (from: Partition, to: Partition) => modularityOf(links, to.labels) - modularityOf(links, from.labels);
  const start = bySize(known.map((group, node) => (group ? links.order + group : node)));
  const adjusted = refine(links, start.labels);
  // A large project that is only being opened again should not wait for Louvain.
  if (links.others.length > LINKS_FOR_GRAPHOLOGY && gain(start, adjusted) === 0) return adjusted;
  const kept = refine(links, joinGroups(links, adjusted, seededRandom()));
  const fresh = afresh();
  return gain(kept, fresh) > MODULARITY_WORTH_A_CHANGE ? fresh : kept;
}
