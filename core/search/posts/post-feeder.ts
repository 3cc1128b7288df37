import { setTimeout as sleep } from 'node:timers/promises';
import type { Findings } from '../../model/pages/findings.ts';
import type { Project } from '../../store/project.ts';
import { postStampOf } from '../../store/queries/searchable.ts';
import type { PostPage } from '../index/post-index.ts';
import { readPostStamps } from '../listing.ts';
import type { SearchThread } from '../thread.ts';

/** If the thread falls this far behind a crawl, further pages wait in the archive and not in memory. */
const MAX_WAITING_PAGES = 1_000;
const BATCH_PAGES = 32;
const BATCH_COPIES = 8;
const GATHER_MS = 250;

export interface PostFeederParts {
  /** Extracts a version from its stored copy. Null if that cannot be read. */
  readAgain(versionId: number): Promise<Findings | null>;
  /** A query would now find more than it did. */
  onProgress(): void;
  onFailure(error: unknown): void;
}

export interface PostBacklog {
  /** The versions whose posts can be found by their words. */
  ready: ReadonlySet<number>;
  /** How many more will be, unless the index is full. */
  waiting: number;
  isFull: boolean;
}

function postsIn(findings: Findings | null): PostPage['posts'] {
  const posts = findings?.discussions.flatMap((discussion) => discussion.posts) ?? [];
  return posts.map(({ evidence, text }) => ({ place: evidence.place, text }));
}

/** Hands posts to the index as pages are read. What it lacks is read from the archive once somebody asks for posts. */
export class PostFeeder {
  readonly #project: Project;
  readonly #thread: SearchThread;
  readonly #parts: PostFeederParts;
  readonly #atHand = new Map<number, PostPage>();
  readonly #archived = new Set<number>();
  readonly #inFlight = new Set<number>();
  /** Rises at each erasure, so that what was read before it is dropped. */
  #erasures = 0;
  #batches = 0;
  #last: { changes: string; backlog: Promise<PostBacklog> } | undefined;
  #running: Promise<void> | null = null;
  #closed = false;

  constructor(project: Project, thread: SearchThread, parts: PostFeederParts) {
    this.#project = project;
    this.#thread = thread;
    this.#parts = parts;
    project.on('stored', ({ versionId, isNew, findings }) => isNew && this.#offer(versionId, findings));
    project.on('reread', (versionId, findings) => this.#offer(versionId, findings));
  }

  backlog(): Promise<PostBacklog> {
    const changes = `${this.#project.revision} ${this.#batches} ${this.#erasures}`;
    if (this.#last?.changes !== changes) this.#last = { changes, backlog: this.#catchUp() };
    return this.#last.backlog;
  }

  /** Resolves when the posts stored so far can be found. */
  async complete(): Promise<PostBacklog> {
    const backlog = await this.backlog();
    if (backlog.waiting === 0 || backlog.isFull) return backlog;
    await this.#running;
    return this.backlog();
  }

  forget(): void {
    this.#erasures++;
    this.#atHand.clear();
    this.#inFlight.clear();
  }

  /** What is only in the archive can wait for the next opening. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#archived.clear();
    await this.#last?.backlog.catch(() => undefined);
    await this.#running;
  }

  #offer(versionId: number, findings: Findings): void {
    if (this.#closed || findings.discussions.length === 0 || this.#atHand.size >= MAX_WAITING_PAGES) return;
    const stamp = postStampOf(this.#project.database, versionId);
    if (!stamp) return;
    this.#atHand.set(versionId, { versionId, stamp, posts: postsIn(findings) });
    this.#archived.delete(versionId);
    this.#running ??= this.#run(GATHER_MS);
  }

  async #catchUp(): Promise<PostBacklog> {
    const stamps = await readPostStamps(this.#project.database);
    const { lacking, isFull } = await this.#thread.call('lackingPosts', stamps);
    const ready = new Set(stamps.map(([versionId]) => versionId));
    for (const versionId of lacking) {
      ready.delete(versionId);
      if (isFull || this.#closed || this.#atHand.has(versionId) || this.#inFlight.has(versionId)) continue;
      this.#archived.add(versionId);
      this.#running ??= this.#run(0);
    }
    return { ready, waiting: lacking.length, isFull };
  }

  async #run(delayMs: number): Promise<void> {
    try {
      await sleep(delayMs);
      while (this.#atHand.size + this.#archived.size > 0) {
        await this.#thread.queriesAnswered();
        const erasures = this.#erasures;
        const pages = this.#atHand.size > 0 ? this.#takeAtHand() : await this.#takeArchived();
        if (erasures === this.#erasures) await this.#thread.call('addPosts', pages);
        this.#inFlight.clear();
        this.#batches++;
        if (this.#last) this.#parts.onProgress();
      }
    } catch (error) {
      this.#parts.onFailure(error);
    } finally {
      this.#inFlight.clear();
      this.#running = null;
    }
  }

  #take(queue: Set<number> | Map<number, PostPage>, count: number): number[] {
    const versionIds: number[] = [];
    for (const versionId of queue.keys()) if (versionIds.push(versionId) === count) break;
    for (const versionId of versionIds) this.#inFlight.add(versionId);
    return versionIds;
  }

  #takeAtHand(): PostPage[] {
    const pages = this.#take(this.#atHand, BATCH_PAGES).flatMap((versionId) => this.#atHand.get(versionId) ?? []);
    for (const { versionId } of pages) this.#atHand.delete(versionId);
    return pages;
  }

  async #takeArchived(): Promise<PostPage[]> {
    const pages = this.#take(this.#archived, BATCH_COPIES).map(async (versionId) => {
      this.#archived.delete(versionId);
      const stamp = postStampOf(this.#project.database, versionId);
      return stamp ? [{ versionId, stamp, posts: postsIn(await this.#parts.readAgain(versionId)) }] : [];
    });
    return (await Promise.all(pages)).flat();
  }
}
