import { setImmediate } from 'node:timers/promises';
import type { PersonId } from '../../model/graph.ts';
import type { Scene } from '../../model/scene.ts';
import type { Project } from '../../store/project.ts';
import type { Derivation } from '../derivation.ts';
import { type Chart, type Point, pointOf } from '../layout/island.ts';
import { recallChart, rememberChart } from '../layout/remembered.ts';
import { at } from '../measures/shape.ts';
import { type Indexed, indexed } from './indexed.ts';
import { rememberOverview } from './last-overview.ts';
import type { Runner } from './tasks.ts';

export interface Spot extends Point {
  group: number;
}

/** The groups and positions of everybody in the project. No filter changes them. */
export interface Charted {
  whole: Indexed;
  chart: Chart;
}

export function spotOf({ whole, chart }: Charted, person: PersonId): Spot {
  const index = whole.indexOf.get(person);
  return index === undefined ? { x: 0, y: 0, group: 0 } : { ...pointOf(chart, index), group: at(chart.groups, index) };
}

/** Keeps the project's map up with its graph, one change at a time, and in the project where it can be written. */
export class Atlas {
  readonly #project: Project;
  readonly #runner: Runner;
  readonly #known = new WeakMap<Derivation['structure'], Charted>();
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(project: Project, runner: Runner) {
    this.#project = project;
    this.#runner = runner;
  }

  async of(derivation: Derivation, signal?: AbortSignal): Promise<Charted> {
    return this.#known.get(derivation.structure) ?? this.#inTurn(derivation, false, signal);
  }

  /** Forgets where everybody was. */
  afresh(derivation: Derivation, signal?: AbortSignal): Promise<Charted> {
    return this.#inTurn(derivation, true, signal);
  }

  /** Writes it after the chart, and so after the answer has left. A failed write is the project's to report. */
  keepOverview(scene: Scene): void {
    this.#lastTurn = this.#lastTurn
      .then(() => setImmediate())
      .then(() => rememberOverview(this.#project, scene))
      .catch(() => undefined);
  }

  /** Resolves when the project is no longer being read or written. */
  async idle(): Promise<void> {
    await this.#lastTurn;
  }

  /** Answers as soon as the chart is made. The turn lasts until it is written too. */
  #inTurn(derivation: Derivation, afresh: boolean, signal?: AbortSignal): Promise<Charted> {
    return new Promise((resolve, reject) => {
      const turn = async () => {
        const known = afresh ? undefined : this.#known.get(derivation.structure);
        if (known) return resolve(known);
        const project = this.#project;
        const { present, shape } = derivation.structure.ties;
        const whole = await indexed({ people: derivation.everybody, ties: present }, shape);
        const before = await recallChart(project.database, derivation);
        const request = { shape: whole.shape, before: afresh ? undefined : before };
        const charted = { whole, chart: await this.#runner.run('chart', request, signal) };
        this.#known.set(derivation.structure, charted);
        resolve(charted);
        // The first write to a large project is slow, so the answer leaves before it.
        await setImmediate();
        if (!project.readOnly && !project.failure) await rememberChart(project, derivation, charted.chart, before);
      };
      this.#lastTurn = this.#lastTurn.then(turn).catch(reject);
    });
  }
}
