import type { Graph } from '../../model/graph/graph.ts';
import type { Layout } from '../layout/island.ts';
import { at, contactsOf, type Links } from '../measures/shape.ts';
import type { NumberedTies } from '../measures/tie-columns.ts';
import type { NumberedGraph } from '../talk/kept-posts.ts';
import { indexed } from './indexed.ts';
import type { LaidOutGraph } from './layout-cache.ts';

/** What a filter keeps, with its people's places on the map. */
export interface FilteredGraph extends Graph, NumberedTies {
  links: Links;
  layout: Layout;
  /** That of everybody in the project. */
  wholeLayout: Layout;
}

async function numbered(graph: Graph, { whole }: LaidOutGraph): Promise<NumberedGraph> {
  const nodes = Uint32Array.from(graph.people, ({ id }) => whole.indexOf.get(id) ?? 0);
  return { ...(await indexed(graph)), nodes };
}

async function viewOf(graph: Graph | NumberedGraph, laidOut: LaidOutGraph): Promise<FilteredGraph> {
  const { whole, layout: wholeLayout } = laidOut;
  const { people, ties } = graph;
  const isWhole = ties === whole.ties && people.length === whole.people.length;
  if (isWhole) return { ...whole, people, ties, links: contactsOf(whole.shape), layout: wholeLayout, wholeLayout };
  const { nodes, shape, kinds } = 'nodes' in graph ? graph : await numbered(graph, laidOut);
  const pick = (all: Float64Array) => new Float64Array(nodes.length).map((_, index) => at(all, at(nodes, index)));
  const layout = {
    groups: nodes.map((node) => at(wholeLayout.groups, node)),
    x: pick(wholeLayout.x),
    y: pick(wholeLayout.y),
  };
  return { people, ties, shape, kinds, links: contactsOf(shape), layout, wholeLayout };
}

/** Keeps the last one, which the drawing and the measures ask for in turn. */
export class FilteredGraphs {
  #viewed: { graph: Graph; laidOut: LaidOutGraph; view: Promise<FilteredGraph> } | undefined;

  of(graph: Graph, laidOut: LaidOutGraph): Promise<FilteredGraph> {
    if (this.#viewed?.graph !== graph || this.#viewed.laidOut !== laidOut) {
      this.#viewed = { graph, laidOut, view: viewOf(graph, laidOut) };
    }
    return this.#viewed.view;
  }
}
