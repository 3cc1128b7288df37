import { totalsOf } from '../../network/totals.ts';
import { projectOperation } from '../operation.ts';

export const people = {
  totals: projectOperation.handler(async ({ context: { workspace } }) =>
    totalsOf((await workspace.network.recent()).graph, workspace.project.database),
  ),
};
