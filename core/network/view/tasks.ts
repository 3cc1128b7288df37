import type { TieMeasureName } from '../../model/graph/scene.ts';
import { computeLayout } from '../layout/layout.ts';
import { bySize, componentsOf } from '../measures/components.ts';
import { MEASURES } from '../measures/measures.ts';
import { modularityOf } from '../measures/modularity.ts';
import { contactsOf, type Shape, weightedContactsOf } from '../measures/shape.ts';
import { structureOf } from '../measures/structure.ts';

/** The mathematics, which runs in threads. */
export const networkTasks = {
  layout: computeLayout,
  score: ({ shape, measure }: { shape: Shape; measure: TieMeasureName }) => MEASURES[measure].score(shape),
  components: (shape: Shape) => componentsOf(contactsOf(shape)).labels,
  modularity: ({ shape, groups }: { shape: Shape; groups: Uint32Array }) =>
    modularityOf(weightedContactsOf(shape), bySize(groups).labels),
  structure: structureOf,
};

type NetworkTasks = typeof networkTasks;

/** Aborting ends the task's thread. */
export interface Runner {
  run<Name extends keyof NetworkTasks>(
    name: Name,
    input: Parameters<NetworkTasks[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<NetworkTasks[Name]>>>;
}
