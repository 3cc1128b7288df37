import type { Source } from '../model/pages/findings.ts';
import { Problem } from '../model/problem.ts';
import { loadSource } from '../store/pages/versions.ts';
import type { Project } from '../store/project.ts';
import { MAX_INDEXED_CHARS } from './index/text-index.ts';
import { describeVersion } from './listing.ts';
import type { PageToIndex } from './searcher.ts';
import type { SearchThread } from './thread.ts';

/** If the thread falls this far behind a crawl, further pages wait in the archive and not in memory. */
const MAX_WAITING_CHARS = 16_000_000;
const BATCH_PAGES = 32;
const BATCH_COPIES = 16;
/** A short wait gathers a crawl's pages into batches. */
const GATHER_MS = 250;

/** A damaged copy leaves a page without text, and it is still found by its title and address. */
export function readableSource({ database, archive }: Project, versionId: number): Promise<Source | null> {
  return loadSource(database, archive, versionId).catch((error: unknown) => {
    if (error instanceof Problem) return null;
    throw error;
  });
}

export interface FeederHooks {
  onBatch(): void;
  onFailure(error: unknown): void;
}

/** Hands pages to the index: first those whose text is at hand, then those that have to be read from the archive. */
export class Feeder {
  readonly #project: Project;
  readonly #thread: SearchThread;
  readonly #hooks: FeederHooks;
  readonly #texts = new Map<number, string>();
  readonly #archived = new Set<number>();
  readonly #forgotten = new Set<number>();
  #inFlight = new Set<number>();
  #stopGathering = () => {};
  #waitingChars = 0;
  #running: Promise<void> | null = null;

  constructor(project: Project, thread: SearchThread, hooks: FeederHooks) {
    this.#project = project;
    this.#thread = thread;
    this.#hooks = hooks;
  }

  offer(versionId: number, text: string): void {
    if (this.#waitingChars < MAX_WAITING_CHARS) {
      this.#texts.set(versionId, text.slice(0, MAX_INDEXED_CHARS));
      this.#waitingChars += Math.min(text.length, MAX_INDEXED_CHARS);
    } else this.#archived.add(versionId);
    this.#start(GATHER_MS);
  }

  catchUp(versionIds: readonly number[]): void {
    for (const versionId of versionIds) {
      if (!this.#texts.has(versionId) && !this.#inFlight.has(versionId)) this.#archived.add(versionId);
    }
    if (versionIds.length > 0) this.#start(0);
  }

  /** Stops those of them that are on their way. One that has a new copy comes again with `catchUp`. */
  forget(versionIds: readonly number[]): void {
    for (const versionId of versionIds) {
      this.#forgotten.add(versionId);
      this.#waitingChars -= this.#texts.get(versionId)?.length ?? 0;
      this.#texts.delete(versionId);
      this.#inFlight.delete(versionId);
    }
  }

  async drained(): Promise<void> {
    this.#stopGathering();
    await this.#running;
  }

  /** What is only in the archive can wait for the next opening. */
  async close(): Promise<void> {
    this.#archived.clear();
    await this.drained();
  }

  #start(delayMs: number): void {
    this.#running ??= this.#run(delayMs);
  }

  async #run(delayMs: number): Promise<void> {
    try {
      await new Promise<void>((resolve) => {
        this.#stopGathering = resolve;
        setTimeout(resolve, delayMs);
      });
      while (this.#texts.size + this.#archived.size > 0) {
        await this.#thread.queriesAnswered();
        this.#forgotten.clear();
        const taken = this.#texts.size > 0 ? this.#takeTexts() : await this.#takeArchived();
        const pages = taken.filter(({ versionId }) => !this.#forgotten.has(versionId));
        this.#inFlight = new Set(pages.map(({ versionId }) => versionId));
        await this.#thread.call('add', pages);
        this.#hooks.onBatch();
      }
    } catch (error) {
      this.#hooks.onFailure(error);
    } finally {
      this.#inFlight.clear();
      this.#running = null;
    }
  }

  #takeTexts(): PageToIndex[] {
    const pages: PageToIndex[] = [];
    for (const [versionId, text] of this.#texts) {
      this.#texts.delete(versionId);
      this.#waitingChars -= text.length;
      const page = describeVersion(this.#project.database, versionId);
      if (page && pages.push({ ...page, text }) === BATCH_PAGES) break;
    }
    return pages;
  }

  async #takeArchived(): Promise<PageToIndex[]> {
    const pages: PageToIndex[] = [];
    for (const versionId of this.#archived) {
      this.#archived.delete(versionId);
      const page = describeVersion(this.#project.database, versionId);
      if (page) pages.push({ ...page, source: await readableSource(this.#project, versionId) });
      if (pages.length === BATCH_COPIES) break;
    }
    return pages;
  }
}
