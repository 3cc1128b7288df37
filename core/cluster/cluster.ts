import type { ClusterStatus } from '../model/harvest/cluster.ts';
import type { Visitor } from '../visit/visitor.ts';
import type { QueueAddress } from './address.ts';
import type { Coordinator } from './coordinator.ts';

export interface ClusterParts {
  /** Runs an action while no visit is under way. */
  betweenRuns(action: () => Promise<void>): Promise<void>;
  onChange(): void;
}

/** Whether an open project leaves its visits to workers. Nothing of it is written to the project. */
export class Cluster {
  readonly #parts: ClusterParts;
  #coordinator: Coordinator | null = null;
  #isClosed = false;

  constructor(parts: ClusterParts) {
    this.#parts = parts;
  }

  get visitor(): Visitor | null {
    return this.#coordinator;
  }

  get status(): ClusterStatus | null {
    return this.#coordinator?.status ?? null;
  }

  /** If that queue cannot be used, things stay as they were. */
  async connect(address: QueueAddress): Promise<void> {
    // Loaded only now, so that a crawl on one machine never pays for BullMQ.
    const { Coordinator } = await import('./coordinator.ts');
    const coordinator = await Coordinator.join(address, this.#parts.onChange);
    await (this.#isClosed ? coordinator.leave() : this.#parts.betweenRuns(() => this.#replace(coordinator)));
  }

  disconnect(): Promise<void> {
    return this.#parts.betweenRuns(() => this.#replace(null));
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#replace(null);
  }

  async #replace(next: Coordinator | null): Promise<void> {
    const previous = this.#coordinator;
    this.#coordinator = next;
    this.#parts.onChange();
    await previous?.leave();
  }
}
