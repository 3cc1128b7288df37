import { setTimeout as sleep } from 'node:timers/promises';
import type { LexiconRoom } from '../greek/lexicon/files.ts';
import { Problem } from '../model/problem.ts';
import { lastVersionIdOf } from '../store/pages/versions.ts';
import type { Project } from '../store/project.ts';
import { Feeder } from './feeder.ts';
import { readListing } from './listing.ts';
import { PostFeeder, type PostFeederParts } from './posts/post-feeder.ts';
import { searchableText } from './stored-text.ts';
import { SearchThread } from './thread.ts';

/** While pages arrive, listing them for the screens takes at most a twentieth of the time. */
const REST_PER_WORK = 19;
/** A query waits for a listing that is expected to be this quick, and otherwise uses the one before. */
const QUICK_MS = 60;
/** A query waits so long for so few pages to be indexed. */
const PATIENCE_MS = 150;
const FEW_PAGES = 40;

export interface IndexParts extends PostFeederParts {
  threadFile: string | undefined;
  lexiconFolder: string;
  lexiconRoom?: LexiconRoom;
}

export interface Backlog {
  /** The pages that cannot be found yet. */
  waiting: number;
  /** They never will be: the index has reached its limit. */
  isFull: boolean;
}

interface Listed extends Backlog {
  changes: number;
  decisions: number;
  endedAt: number;
  tookMs: number;
}

/** Keeps the search thread in step with an open project. */
export class LiveIndex {
  readonly thread: SearchThread;
  readonly postFeeder: PostFeeder;
  readonly #project: Project;
  readonly #parts: IndexParts;
  readonly #feeder: Feeder;
  #batches = 0;
  #decisions = 0;
  #last: Listed | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(project: Project, parts: IndexParts) {
    const { folder, readOnly } = project;
    this.#project = project;
    this.#parts = parts;
    const { lexiconFolder, lexiconRoom, threadFile } = parts;
    this.thread = new SearchThread({ folder, readOnly, lexiconFolder, lexiconRoom }, threadFile);
    this.#feeder = new Feeder(project, this.thread, { onBatch: () => this.#afterBatch(), onFailure: parts.onFailure });
    this.postFeeder = new PostFeeder(project, this.thread, parts);
    project.on('stored', ({ versionId, isNew, findings }) => {
      if (isNew && !this.#closed) this.#feeder.offer(versionId, searchableText(findings));
    });
    project.on('decided', () => this.#decisions++);
    if (!readOnly && lastVersionIdOf(project.database) > 0) this.#list().catch(parts.onFailure);
  }

  /** Resolves when every page stored so far can be found: for exports, commands and tests. */
  async complete(): Promise<Backlog> {
    const listed = await this.#list();
    if (listed.waiting === 0 || listed.isFull) return listed;
    await this.#feeder.drained();
    return this.#list();
  }

  /** For screens that ask again and again. It follows every decision, and may lag behind a running crawl. */
  async recent(): Promise<Backlog> {
    if (this.#project.readOnly) return this.complete();
    const last = this.#last;
    if (last?.decisions === this.#decisions && last.tookMs >= QUICK_MS) {
      if (last.changes !== this.#changes) this.#listLater(last);
      return last;
    }
    const listed = await this.#list();
    if (listed.waiting === 0 || listed.waiting > FEW_PAGES) return listed;
    await Promise.race([this.#feeder.drained(), sleep(PATIENCE_MS, undefined, { ref: false })]);
    return this.#list();
  }

  /** Call it once their stored copies are gone from the database. The rest is then indexed again from the archive. */
  async forget(versionIds: number[]): Promise<void> {
    this.#feeder.forget(versionIds);
    this.postFeeder.forget();
    await this.thread.call('forget', versionIds);
    // Again, for whoever asked meanwhile what the index holds.
    this.postFeeder.forget();
    this.#decisions++;
    await this.#list();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#lastTurn;
    await Promise.all([this.#feeder.close(), this.postFeeder.close()]);
    await this.thread.close().catch(this.#parts.onFailure);
  }

  get #changes(): number {
    return this.#project.revision + this.#batches;
  }

  #afterBatch(): void {
    this.#batches++;
    if (this.#last?.waiting) this.#parts.onProgress();
  }

  #listLater({ endedAt, tookMs }: Listed): void {
    const list = async () => {
      await this.#list().then(this.#parts.onProgress, this.#parts.onFailure);
      this.#timer = undefined;
    };
    this.#timer ??= setTimeout(list, Math.max(0, endedAt + tookMs * REST_PER_WORK - performance.now()));
  }

  #list(): Promise<Listed> {
    if (this.#closed) return Promise.reject(new Problem('no-project', 'The project has been closed.'));
    const turn = this.#lastTurn.then(async () => {
      const stamp = { changes: this.#changes, decisions: this.#decisions };
      if (this.#last?.changes === stamp.changes && this.#last.decisions === stamp.decisions) return this.#last;
      const startedAt = performance.now();
      const listing = await readListing(this.#project.database);
      const readMs = performance.now() - startedAt;
      const { waiting, needed, isFull, workMs } = await this.thread.call('list', listing);
      if (!isFull) this.#feeder.catchUp(needed);
      this.#last = { ...stamp, waiting, isFull, endedAt: performance.now(), tookMs: readMs + workMs };
      return this.#last;
    });
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }
}
