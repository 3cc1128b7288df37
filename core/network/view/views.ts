import type { Graph } from '../../model/graph/graph.ts';
import type { Chart } from '../layout/island.ts';
import { at, contactsOf, type Links, type Shape } from '../measures/shape.ts';
import type { SeatedGraph } from '../talk/kept-posts.ts';
import type { Charted } from './atlas.ts';
import { indexed } from './indexed.ts';

/** What a filter keeps, with its people's places on the map. */
export interface View extends Graph {
  shape: Shape;
  links: Links;
  chart: Chart;
  /** That of everybody in the project. */
  wholeChart: Chart;
}

async function seated(graph: Graph, { whole }: Charted): Promise<SeatedGraph> {
  const seats = Uint32Array.from(graph.people, ({ id }) => whole.indexOf.get(id) ?? 0);
  return { ...graph, seats, shape: (await indexed(graph)).shape };
}

async function viewOf(graph: Graph | SeatedGraph, charted: Charted): Promise<View> {
  const { whole, chart: wholeChart } = charted;
  const { people, ties } = graph;
  const isWhole = ties === whole.ties && people.length === whole.people.length;
  if (isWhole)
    return { people, ties, shape: whole.shape, links: contactsOf(whole.shape), chart: wholeChart, wholeChart };
  const { seats, shape } = 'seats' in graph ? graph : await seated(graph, charted);
  const pick = (all: Float64Array) => new Float64Array(seats.length).map((_, index) => at(all, at(seats, index)));
  const chart = {
    groups: seats.map((seat) => at(wholeChart.groups, seat)),
    x: pick(wholeChart.x),
    y: pick(wholeChart.y),
  };
  return { people, ties, shape, links: contactsOf(shape), chart, wholeChart };
}

/** Keeps the last one, which the drawing and the measures ask for in turn. */
export class Views {
  #viewed: { graph: Graph; charted: Charted; view: Promise<View> } | undefined;

  of(graph: Graph, charted: Charted): Promise<View> {
    if (this.#viewed?.graph !== graph || this.#viewed.charted !== charted) {
      this.#viewed = { graph, charted, view: viewOf(graph, charted) };
    }
    return this.#viewed.view;
  }
}
