import type { Reading } from '../../model/pages/reading.ts';
import { Problem } from '../../model/problem.ts';
import type { ReadRequest } from './read.ts';

/** A page that holds a thread for longer is unreadable. */
export const MAX_READING_MS = 60_000;
/** Small pages share a batch. A large one goes alone, so that it holds up no other. */
export const BATCH_PAGES = 12;
const BATCH_BYTES = 2 ** 20;

export interface PageReaders {
  concurrency: number;
  /** Where other work shares the threads. The time limit starts with the turn. */
  inTurn?(work: () => Promise<void>): Promise<void>;
  read(requests: ReadRequest[], signal: AbortSignal): Promise<Reading[]>;
}

interface Waiting {
  request: ReadRequest;
  signal: AbortSignal;
  resolve(reading: Reading | null): void;
  reject(error: unknown): void;
}

/**
 * A free thread takes a page at once. Pages that had to wait go in batches, and so are stored in batches: every change of
 * thread empties the processor's caches, which makes a statement in SQLite several times as slow.
 */
export class ReadingQueue {
  readonly #readers: PageReaders;
  readonly #waiting: Waiting[] = [];
  #busy = 0;

  constructor(readers: PageReaders) {
    this.#readers = readers;
  }

  /** Null if the page is unreadable. */
  read(request: ReadRequest, signal: AbortSignal): Promise<Reading | null> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ request, signal, resolve, reject });
      if (this.#busy < this.#readers.concurrency) void this.#work();
    });
  }

  async #work(): Promise<void> {
    this.#busy++;
    const readBatch = () => this.#readAll(this.#takeBatch());
    while (this.#waiting.length > 0) await (this.#readers.inTurn?.(readBatch) ?? readBatch());
    this.#busy--;
  }

  #takeBatch(): Waiting[] {
    const share = Math.min(BATCH_PAGES, Math.ceil((2 * this.#waiting.length) / (this.#readers.concurrency + 1)));
    let bytes = 0;
    const fitting = this.#waiting.slice(0, share).filter(({ request }, at) => {
      bytes += request.source.body.length;
      return at === 0 || bytes <= BATCH_BYTES;
    });
    return this.#waiting.splice(0, fitting.length);
  }

  async #readAll(batch: Waiting[]): Promise<void> {
    for (const { signal, reject } of batch) if (signal.aborted) reject(signal.reason);
    const wanted = batch.filter(({ signal }) => !signal.aborted);
    if (wanted.length === 0) return;
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), MAX_READING_MS);
    try {
      const requests = wanted.map(({ request }) => request);
      const readings = await this.#readers.read(requests, overdue.signal).finally(() => clearTimeout(timer));
      for (const [at, { resolve }] of wanted.entries()) resolve(readings[at] ?? null);
    } catch (error) {
      // A problem, such as a missing word list, is not a page's fault and would fail every other.
      if (error instanceof Problem) for (const { reject } of wanted) reject(error);
      else if (wanted.length === 1) wanted[0]?.resolve(null);
      // Only reading them apart tells which one is at fault.
      else for (const one of wanted) await this.#readAll([one]);
    }
  }
}
