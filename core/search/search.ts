import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Query, WeakTie } from '../model/search.ts';
import type { Derivation } from '../network/derivation.ts';
import type { Project } from '../store/project.ts';
import { describeResult } from '../store/queries/searchable.ts';
import { readableSource } from './feeder.ts';
import { type IndexParts, LiveIndex } from './live-index.ts';
import { PostSearcher } from './posts/post-searcher.ts';
import type { LinkScore } from './results/neighbourhood.ts';
import type { Highlights } from './searcher.ts';
import { namedTogether } from './together.ts';

const MAX_LULL_MS = 300;

/** The search engine of an open project. See docs/methods/search.md. */
export class Search {
  readonly posts: PostSearcher;
  readonly #project: Project;
  readonly #index: LiveIndex;

  constructor(project: Project, parts: IndexParts) {
    this.#project = project;
    this.#index = new LiveIndex(project, parts);
    this.posts = new PostSearcher(project.database, this.#index.thread, this.#index.postFeeder);
  }

  async find(query: Query, { offset, limit }: { offset: number; limit: number }) {
    const { waiting, isFull } = await this.#index.recent();
    const { thread } = this.#index;
    return thread.aheadOfIndexing(async () => {
      const { results, sought, ...rest } = await thread.call('rank', { query, offset, limit });
      const found = results.map((result) => ({
        ...result,
        ...describeResult(this.#project.database, result.versionId),
      }));
      const pages = await Promise.all(
        found.map(async ({ title, versionId }) => ({ title, source: await readableSource(this.#project, versionId) })),
      );
      const marks = await thread.call('mark', { pages, sought });
      return {
        ...rest,
        results: found.map((page, at) => ({ ...page, ...(marks[at] as Highlights) })),
        waiting,
        isFull,
      };
    });
  }

  /**
   * For work that can wait a moment: resolves once the queries under way have their answers out. A query comes back to
   * this thread twice, and would each time wait for a batch of pages.
   */
  lull(): Promise<void> | undefined {
    const answered = this.#index.thread.queriesAnswered();
    return (
      answered && Promise.race([answered, sleep(MAX_LULL_MS, undefined, { ref: false })]).then(() => setImmediate())
    );
  }

  /** Every version that a query finds, copies included. */
  async versions(query: Query): Promise<number[]> {
    await this.#index.recent();
    return this.#index.thread.call('versions', query);
  }

  async terms(query: Query) {
    await this.#index.recent();
    return this.#index.thread.call('terms', query);
  }

  async hubsAndAuthorities(query: Query) {
    await this.#index.recent();
    const { hubs, authorities, pages } = await this.#index.thread.call('neighbourhood', query);
    const describe = (standing: LinkScore) => ({
      ...standing,
      ...describeResult(this.#project.database, standing.versionId),
    });
    return { hubs: hubs.map(describe), authorities: authorities.map(describe), pages };
  }

  async namedTogether(derivation: Derivation): Promise<WeakTie[]> {
    await this.#index.recent();
    return namedTogether(this.#index, this.#project.database, derivation);
  }

  /** Resolves when every page stored so far can be found. Until then, answers may lag behind the project. */
  async complete(): Promise<void> {
    await this.#index.complete();
  }

  /** Leaves no word of these versions, or of their links, in memory or in the file. Drop their stored copies first. */
  forget(versionIds: number[]): Promise<void> {
    return this.#index.forget(versionIds);
  }

  close(): Promise<void> {
    return this.#index.close();
  }
}
