import { Piscina } from 'piscina';
import type { IndexPlace, Searcher } from './searcher.ts';

export interface SearcherCall {
  name: keyof Searcher;
  input: unknown;
}

const MAX_CALLS = 64;

/** The thread's side. The index is opened at the first call. */
export function serveSearcher(place: IndexPlace): (call: SearcherCall) => Promise<unknown> {
  let opening: Promise<Searcher> | undefined;
  return async ({ name, input }) => {
    opening ??= import('./searcher.ts').then(({ Searcher }) => Searcher.open(place));
    const searcher = await opening;
    return (searcher[name] as (input: unknown) => unknown).call(searcher, input);
  };
}

/** The engine's side: a `Searcher` in a thread of its own, which starts at the first call. */
export class SearchThread {
  readonly #place: IndexPlace;
  readonly #entryFile: string | undefined;
  #pool: Piscina<SearcherCall> | undefined;
  #serve: ((call: SearcherCall) => Promise<unknown>) | undefined;
  readonly #calls = new Set<Promise<unknown>>();
  readonly #queries = new Set<Promise<unknown>>();

  /** Without an entry file, the searcher runs on the calling thread. */
  constructor(place: IndexPlace, entryFile: string | undefined) {
    this.#place = place;
    this.#entryFile = entryFile;
  }

  call<Name extends keyof Searcher>(name: Name, input: Parameters<Searcher[Name]>[0]) {
    this.#serve ??= this.#start();
    const answer = this.#serve({ name, input }).finally(() => this.#calls.delete(answer));
    this.#calls.add(answer);
    return answer as Promise<Awaited<ReturnType<Searcher[Name]>>>;
  }

  /** For a query of several calls, so that no batch of pages comes between them. */
  aheadOfIndexing<Answer>(query: () => Promise<Answer>): Promise<Answer> {
    const answer = query().finally(() => this.#queries.delete(answer));
    this.#queries.add(answer);
    return answer;
  }

  /** Resolves once the queries that are now under way have their answers. Undefined if there are none. */
  queriesAnswered(): Promise<unknown> | undefined {
    return this.#queries.size > 0 ? Promise.allSettled(this.#queries) : undefined;
  }

  /** Saves the index, and ends the thread. */
  async close(): Promise<void> {
    while (this.#calls.size > 0) await Promise.allSettled(this.#calls);
    if (this.#serve) await this.call('close', undefined).finally(() => this.#pool?.destroy());
  }

  #start(): (call: SearcherCall) => Promise<unknown> {
    if (!this.#entryFile) return serveSearcher(this.#place);
    const pool = new Piscina<SearcherCall>({
      filename: this.#entryFile,
      workerData: this.#place,
      minThreads: 1,
      maxThreads: 1,
      // A query does not wait for the pages that are being indexed.
      concurrentTasksPerWorker: MAX_CALLS,
      atomics: 'disabled',
      // V8's own limits would let several times as much garbage pile up. The index itself lies outside the heap.
      resourceLimits: { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 1_536 },
    });
    // A query's last call may follow `close`, and Piscina emits its answer as an error. Unheard, that ends the process.
    pool.on('error', () => {});
    this.#pool = pool;
    return (call) => pool.run(call);
  }
}
