import type { Planner } from '../../crawl/plan/planner.ts';
import type { Decision } from '../../model/decisions/decision.ts';
import type { ExtractionProgress } from '../../model/harvest/import.ts';
import { staleVersions } from '../../store/decisions/corrections.ts';
import { saidRolesOf, sitesWithNewRoles } from '../../store/decisions/said-roles.ts';
import { erasureCount } from '../../store/erasure/erased.ts';
import {
  markLearned,
  markToLearn,
  observationsOf,
  saveModel,
  sitesToLearn,
  unobservedVersions,
} from '../../store/pages/site-models.ts';
import { lastVersionIdOf } from '../../store/pages/versions.ts';
import type { Project } from '../../store/project.ts';
import type { Readers } from '../readers.ts';
import { extractAgain } from './extract-again.ts';

const CHANGES_READING: Decision['kind'][] = ['correct', 'teach', 'forget', 'set-encoding', 'set-role'];

/** A site whose new model is saved, and whose pages are yet to be read under it. */
interface Relearned {
  siteId: number;
  staleIds: number[];
  changes: number;
  pageCount: number;
}

export interface RereaderHooks {
  /** The running crawl's, so that it hears of the pages that a second reading leads to. */
  planner(): Planner | null;
  onProgress(): void;
  onFailure(error: unknown): void;
}

/**
 * Keeps every stored page in step with the corrections in force and with its site's model: after a decision, an undo,
 * a kill, an upgrade or a new page. While pages are arriving, a site is learned only when its pages have doubled.
 */
export class Rereader {
  readonly #project: Project;
  readonly #readers: Readers;
  readonly #hooks: RereaderHooks;
  #progress: ExtractionProgress | null = null;
  #checkedUpToId = 0;
  #isDue = false;
  #isClosed = false;
  #arrivals = 0;
  #waiters = 0;
  #work: Promise<void> | null = null;

  constructor(project: Project, readers: Readers, hooks: RereaderHooks) {
    this.#project = project;
    this.#readers = readers;
    this.#hooks = hooks;
    if (project.readOnly) return;
    project.on('decided', ({ kind }) => CHANGES_READING.includes(kind) && this.checkAll());
    project.on('committed', () => this.#check());
    this.#check();
  }

  /** Null when every page is in step. */
  get progress(): ExtractionProgress | null {
    return this.#progress;
  }

  checkAll(): void {
    this.#checkedUpToId = 0;
    this.#check();
  }

  /** Says that pages are arriving, until the result is called. */
  expectPages(): () => void {
    this.#arrivals++;
    return () => {
      this.#arrivals--;
      this.#check();
    };
  }

  /** Resolves when every page so far has been read under its site's final model. */
  async settled(): Promise<void> {
    if (this.#project.readOnly) return;
    this.#waiters++;
    this.#check();
    await this.#work;
    this.#waiters--;
  }

  /** What is left is taken up when the project is next opened. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#work;
  }

  #check(): void {
    this.#isDue = true;
    this.#work ??= this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    try {
      // Lets whoever asked finish first, and `#work` be set before it is cleared.
      await undefined;
      while (this.#isDue && !this.#isClosed && !this.#project.failure) await this.#pass();
    } catch (error) {
      this.#hooks.onFailure(error);
    } finally {
      this.#work = null;
      if (this.#progress) this.#report(null);
    }
  }

  async #pass(): Promise<void> {
    const { database } = this.#project;
    const afterId = this.#checkedUpToId;
    const stale = new Set([...unobservedVersions(database, afterId), ...staleVersions(database, afterId)]);
    for (const siteId of afterId === 0 ? sitesWithNewRoles(database) : []) {
      this.#project.write((writer) => markToLearn(writer, siteId));
    }
    this.#isDue = false;
    // Never 0, which would say that another decision has come.
    this.#checkedUpToId = lastVersionIdOf(database) || -1;
    if (!(await this.#reread([...stale]))) return;
    // Every model first, since each page that arrives before its site's model has to be read twice.
    const relearned: Relearned[] = [];
    for (const siteId of sitesToLearn(database, this.#arrivals === 0 || this.#waiters > 0)) {
      const site = await this.#learn(siteId);
      if (!site) return;
      relearned.push(site);
    }
    for (const { siteId, staleIds, changes, pageCount } of relearned) {
      if (!(await this.#reread(staleIds))) return;
      this.#project.write((writer) => markLearned(writer, siteId, changes, pageCount));
      this.#isDue = true;
    }
  }

  /** Null if it was overtaken. */
  async #learn(siteId: number): Promise<Relearned | null> {
    const project = this.#project;
    const erased = erasureCount(project.database);
    const { changes, pages } = observationsOf(project.database, siteId);
    const roles = saidRolesOf(project.database, siteId);
    const isAlone = roles.length === 0 && pages.length === 1 && pages[0]?.modelStamp === null;
    const { model, staleIds } = isAlone
      ? { model: null, staleIds: [] }
      : await this.#readers.learn({ stored: pages, roles });
    // What was learned before an erasure may hold the person's address.
    this.#isDue ||= erased !== erasureCount(project.database);
    if (this.#isClosed || erased !== erasureCount(project.database)) return null;
    project.write((writer) => saveModel(writer, siteId, model));
    if (model) project.emit('learned', siteId);
    return { siteId, staleIds, changes, pageCount: pages.length };
  }

  /** False if it was overtaken. */
  async #reread(versionIds: number[]): Promise<boolean> {
    if (versionIds.length === 0) return true;
    for await (const progress of extractAgain(this.#project, this.#readers, versionIds, this.#hooks.planner)) {
      this.#report(progress);
      // Another decision has made this list out of date.
      if (this.#isClosed || this.#checkedUpToId === 0) return false;
    }
    return true;
  }

  #report(progress: ExtractionProgress | null): void {
    this.#progress = progress;
    this.#hooks.onProgress();
  }
}
