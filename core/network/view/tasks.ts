import type { MeasureName } from '../../model/scene.ts';
import { chartOf } from '../layout/chart.ts';
import { componentsOf } from '../measures/components.ts';
import { MEASURES } from '../measures/measures.ts';
import { contactsOf, type Shape } from '../measures/shape.ts';
import { structureOf } from '../measures/structure.ts';

/** The mathematics, which runs in threads. */
export const networkTasks = {
  chart: chartOf,
  score: ({ shape, measure }: { shape: Shape; measure: MeasureName }) => MEASURES[measure].score(shape),
  components: (shape: Shape) => componentsOf(contactsOf(shape)).labels,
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
