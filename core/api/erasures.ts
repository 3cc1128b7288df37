// The threads' part in keeping erased people out. In a project that has erased nobody, each step is one look-up.

import type { Source } from '../model/pages/findings.ts';
import { Problem } from '../model/problem.ts';
import { cutCopies } from '../privacy/cut-copies.ts';
import { finishErasure, type Unindex } from '../privacy/erase.ts';
import { erasedAddresses, erasedHashes, erasureCount } from '../store/erasure/erased.ts';
import { guidanceFor } from '../store/pages/site-models.ts';
import type { Project } from '../store/project.ts';
import type { Visitor } from '../visit/visitor.ts';
import type { Threads } from './threads.ts';

function erasedPage(): Problem {
  return new Problem(
    'erased-page',
    'This page belongs to somebody who was erased from the project, so it is not opened.',
  );
}

export class Erasures {
  readonly #project: Project;
  readonly #threads: Threads;
  readonly #unindex: Unindex;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(project: Project, threads: Threads, unindex: Unindex) {
    this.#project = project;
    this.#threads = threads;
    this.#unindex = unindex;
  }

  /** Resolves when no file holds anybody whose erasure has begun. */
  finish(): Promise<void> {
    const threads = this.#threads;
    const turn = this.#lastTurn.then(async () => {
      await cutCopies(this.#project, {
        cut: (request) => threads.runInTime('reread', request),
        concurrency: threads.count,
      });
      await finishErasure(this.#project, this.#unindex);
    });
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }

  /** Cuts each page that a visitor brings. That is done here, since the hashes never go to a worker. */
  cutting(visitor: Visitor): Visitor {
    const erased = erasedHashes(this.#project.database);
    if (!erased) return visitor;
    return {
      get capacity() {
        return visitor.capacity;
      },
      canDraw: visitor.canDraw,
      close: () => visitor.close(),
      visit: async (job, signal) => {
        const result = await visitor.visit(job, signal);
        if (result.outcome !== 'read') return result;
        const { list, corrections, model, encoding } = job;
        const request = { reading: result.reading, list, corrections, model, encoding, erased };
        // Of a page that cannot be cut, the store keeps only other people's facts.
        const reading = await this.#threads.runInTime('cutArrival', request, signal).catch(() => result.reading);
        signal.throwIfAborted();
        return { ...result, reading };
      },
    };
  }

  /** Throws for an address that may not be asked for. */
  refuseTheirs(url: string): void {
    if (erasedAddresses(this.#project.database).has(url)) throw erasedPage();
  }

  /** A page from outside the project, as the Inspector may show it. */
  async forShowing(source: Source, capturedAt: number): Promise<Source> {
    const { database } = this.#project;
    const erased = erasedHashes(database);
    if (!erased) return source;
    const request = { source, capturedAt, ...guidanceFor(database, source.url), erased };
    const cut = await this.#threads.runInTime('cutForShowing', request);
    if (!cut) throw erasedPage();
    return erased.erasures === erasureCount(database) ? cut : this.forShowing(source, capturedAt);
  }
}
