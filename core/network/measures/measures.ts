import type { TieMeasureName } from '../../model/graph/scene.ts';
import { betweenness } from './betweenness.ts';
import { degree, inDegree, outDegree, returned } from './degree.ts';
import { authority, hub } from './hits.ts';
import type { Measure } from './measure.ts';
import { pagerank } from './pagerank.ts';

/** A new measure is also named in `core/model/graph/scene.ts` and in `measureWords`. */
export const MEASURES: Record<TieMeasureName, Measure> = {
  degree,
  betweenness,
  pagerank,
  indegree: inDegree,
  outdegree: outDegree,
  returned,
  authority,
  hub,
};
