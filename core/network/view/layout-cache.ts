import { setImmediate } from 'node:timers/promises';
import type { Scene } from '../../model/graph/scene.ts';
import type { Project } from '../../store/project.ts';
import type { Derivation } from '../derivation.ts';
import type { Layout } from '../layout/island.ts';
import { recallLayout, rememberLayout } from '../layout/remembered.ts';
import { spreadOut } from '../layout/spread.ts';
import { type Indexed, indexed } from './indexed.ts';
import { rememberOverview } from './last-overview.ts';
import { layoutAmong, type NetworkPart, type Placed, partOf, placePart } from './part-layout.ts';
import { areSettled, noteSettled } from './settled-groups.ts';
import type { Runner } from './tasks.ts';

/** The groups and positions of everybody in the project. Of all filters, only the kinds of tie and the sites change them. */
export interface LaidOutGraph {
  whole: Indexed;
  layout: Layout;
}

/** Keeps the project's map up with its graph, one change at a time, and in the project where it can be written. */
export class LayoutCache {
  readonly #project: Project;
  readonly #runner: Runner;
  readonly #known = new WeakMap<Derivation['structure'], LaidOutGraph>();
  #lastPart: { all: LaidOutGraph; key: string; placed?: Placed; laidOut: LaidOutGraph } | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(project: Project, runner: Runner) {
    this.#project = project;
    this.#runner = runner;
  }

  /** A part's map is not kept in the project. */
  async of(
    derivation: Derivation,
    { kinds = [], sites = [] }: NetworkPart,
    signal?: AbortSignal,
  ): Promise<LaidOutGraph> {
    const all = this.#known.get(derivation.structure) ?? (await this.#inTurn(derivation, false, signal));
    if (kinds.length + sites.length === 0) return all;
    const key = JSON.stringify([kinds.toSorted(), sites.toSorted()]);
    const last = this.#lastPart?.key === key ? this.#lastPart : undefined;
    if (last?.all === all) return last.laidOut;
    const part = await partOf(derivation, all.whole, { kinds, sites });
    const placed = part ? await placePart(this.#runner, part, last?.placed, signal) : undefined;
    const laidOut = placed ? { whole: all.whole, layout: layoutAmong(all.whole, placed) } : all;
    this.#lastPart = { all, key, placed, laidOut };
    return laidOut;
  }

  /** Forgets where everybody was. */
  afresh(derivation: Derivation, signal?: AbortSignal): Promise<LaidOutGraph> {
    this.#lastPart = undefined;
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
  #inTurn(derivation: Derivation, afresh: boolean, signal?: AbortSignal): Promise<LaidOutGraph> {
    return new Promise((resolve, reject) => {
      const turn = async () => {
        const known = afresh ? undefined : this.#known.get(derivation.structure);
        if (known) return resolve(known);
        const project = this.#project;
        const [people, { present }] = [derivation.everybody, derivation.structure.tieTables];
        const whole = await indexed({ people, ties: present.ties }, await present.numbered(people.length));
        const before = await recallLayout(project.database, derivation);
        const groups = areSettled(project.database, whole.shape, before.groups) ? before.groups : undefined;
        const request = { shape: whole.shape, groups, before: afresh ? undefined : before };
        const layout = await this.#runner.run('layout', request, signal);
        const laidOut = { whole, layout: spreadOut(layout) };
        this.#known.set(derivation.structure, laidOut);
        resolve(laidOut);
        // The first write to a large project is slow, so the answer leaves before it.
        await setImmediate();
        if (project.readOnly || project.failure) return;
        await rememberLayout(project, derivation, layout, before);
        noteSettled(project, whole.shape, layout.groups);
      };
      this.#lastTurn = this.#lastTurn.then(turn).catch(reject);
    });
  }
}
