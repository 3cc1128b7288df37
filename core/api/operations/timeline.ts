import { filterSchema } from '../../model/graph/graph.ts';
import { comparisonRequestSchema } from '../../model/graph/timeline.ts';
import { compare } from '../../network/time/compare.ts';
import { projectOperation } from '../operation.ts';

export const timeline = {
  months: projectOperation
    .input(filterSchema)
    .handler(({ context, input }) => context.workspace.analysis.timeline(input)),

  compare: projectOperation
    .input(comparisonRequestSchema)
    .handler(async ({ context: { workspace }, input }) =>
      compare(workspace.network.filtering, await workspace.network.recent(), input),
    ),
};
