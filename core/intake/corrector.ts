import type { ExtractionProgress } from '../model/import.ts';
import { staleVersions } from '../store/corrections.ts';
import type { Project } from '../store/project.ts';
import { extractAgain } from './extract-again.ts';
import type { Readers } from './readers.ts';

export interface CorrectorHooks {
  onProgress(): void;
  onFailure(error: unknown): void;
}

/** Keeps every stored page in step with the corrections in force: after a decision, an undo, a kill or a new page. */
export class Corrector {
  readonly #project: Project;
  readonly #readers: Readers;
  readonly #hooks: CorrectorHooks;
  #progress: ExtractionProgress | null = null;
  #checkedUpToId = 0;
  #isDue = false;
  #isClosed = false;
  #work: Promise<void> | null = null;

  constructor(project: Project, readers: Readers, hooks: CorrectorHooks) {
    this.#project = project;
    this.#readers = readers;
    this.#hooks = hooks;
    if (project.readOnly) return;
    project.on('decided', ({ kind }) => kind === 'correct' && this.checkAll());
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

  async settled(): Promise<void> {
    await this.#work;
  }

  /** What is left is taken up when the project is next opened. */
  close(): Promise<void> {
    this.#isClosed = true;
    return this.settled();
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
    const stale = staleVersions(database, this.#checkedUpToId);
    this.#isDue = false;
    this.#checkedUpToId = database.value<number | null>('SELECT max(id) FROM versions') ?? 0;
    if (stale.length === 0) return;
    for await (const progress of extractAgain(this.#project, this.#readers, stale)) {
      this.#report(progress);
      // Another decision has made this list out of date.
      if (this.#isClosed || this.#checkedUpToId === 0) return;
    }
  }

  #report(progress: ExtractionProgress | null): void {
    this.#progress = progress;
    this.#hooks.onProgress();
  }
}
