import type { Annotations } from '../../model/annotations.ts';
import type { Graph } from '../../model/graph.ts';
import type { Project } from '../../store/project.ts';
import type { Network } from '../network.ts';
import { annotationsOf } from './annotate.ts';
import { Atlas } from './atlas.ts';
import type { Runner } from './tasks.ts';

/** The measures and the map of an open project. */
export class Analysis {
  readonly #network: Network;
  readonly #runner: Runner;
  readonly #atlas: Atlas;
  readonly #closing = new AbortController();

  constructor(project: Project, network: Network, runner: Runner) {
    this.#network = network;
    this.#runner = {
      run: (name, input, signal) =>
        runner.run(name, input, AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])])),
    };
    this.#atlas = new Atlas(project, this.#runner);
  }

  /** Positions, colours, sizes, groups and measures for any part of the project's graph. */
  async annotate(graph: Graph, signal?: AbortSignal): Promise<Annotations> {
    const charted = await this.#atlas.of(await this.#network.current(), signal);
    return annotationsOf(graph, charted, this.#runner, signal);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#atlas.idle();
  }
}
