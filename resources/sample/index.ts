// The sample: an invented community, the sites that it lives on, and the graph that a crawl of them must give.

export { sampleDispatcher } from './dispatcher.ts';
export { knownGraph } from './known-graph.ts';
export { respond } from './respond.ts';
export { SAMPLE_SEEDS } from './seeds.ts';
