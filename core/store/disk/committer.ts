import type { Problem } from '../../model/problem.ts';
import type { Database, Parameters, Reader } from '../database.ts';
import { replaceFile, writeProblem } from './files.ts';
import { JournalWriter, type Write } from './journal.ts';
import { projectPathsOf } from './paths.ts';
import type { Recovered } from './recover.ts';

/** Statements are replayed after a crash, so none may depend on the clock or on chance: bind such values. */
export interface Writer extends Reader {
  /** Returns the number of rows changed. */
  run(sql: string, parameters?: Parameters): number;
  /** Returns the new row's id. */
  insert(sql: string, parameters: Parameters): number;
  /** Recent addresses. Most links lead to one, and SQLite takes far longer to find it. Clear this when one changes. */
  knownPages: Map<string, KnownPage>;
}

export interface KnownPage {
  id: number;
  siteId: number;
  /** Its row in `shared_link_texts`. */
  linkText: string | null;
}

export interface CommitHooks {
  /** Saves the files that the batch refers to. It must choose what to save before its first `await`. */
  beforeCommit(): Promise<void>;
  afterCommit(): void;
  onFailure(problem: Problem): void;
}

const COMMIT_DELAY_MS = 50;
const MIN_JOURNAL_BYTES = 16 * 2 ** 20;
const JOURNAL_SHARE_OF_DATABASE = 0.5;

/** Makes the database in memory durable: writes go to the journal in batches, and now and then into a snapshot. */
export class Committer {
  readonly #folder: string;
  readonly #database: Database;
  readonly #journal: JournalWriter;
  readonly #hooks: CommitHooks;
  readonly #writer: Writer;
  #lastBatch: number;
  #unsaved: Write[] = [];
  #inTransaction = false;
  #timer: NodeJS.Timeout | undefined;
  /** Commits run one after another. After a failure this stays rejected: memory is then ahead of the disk. */
  #lastCommit: Promise<void> = Promise.resolve();
  #failure: Problem | null = null;

  constructor(folder: string, { database, lastBatch, journalBytes }: Recovered, hooks: CommitHooks) {
    this.#folder = folder;
    this.#database = database;
    this.#journal = new JournalWriter(projectPathsOf(folder).journal, journalBytes);
    this.#hooks = hooks;
    this.#lastBatch = lastBatch;
    const run = (sql: string, parameters: Parameters = []) => {
      const changedRows = database.run(sql, parameters);
      this.#unsaved.push([sql, parameters]);
      return changedRows;
    };
    this.#writer = {
      all: database.all.bind(database),
      get: database.get.bind(database),
      rows: database.rows.bind(database),
      value: database.value.bind(database),
      run,
      knownPages: new Map(),
      insert(sql, parameters) {
        run(sql, parameters);
        return database.value<number>('SELECT last_insert_rowid()') ?? 0;
      },
    };
  }

  get failure(): Problem | null {
    return this.#failure;
  }

  write<Result>(change: (writer: Writer) => Result): Result {
    if (this.#failure) throw this.#failure;
    if (!this.#inTransaction) this.#database.run('BEGIN');
    this.#inTransaction = true;
    // The failure reaches `onFailure`, and whoever waits for `saved`.
    this.#timer ??= setTimeout(() => this.saved().catch(() => undefined), COMMIT_DELAY_MS);
    const writesBefore = this.#unsaved.length;
    this.#database.run('SAVEPOINT change');
    try {
      return change(this.#writer);
    } catch (error) {
      this.#database.run('ROLLBACK TO change');
      this.#unsaved.length = writesBefore;
      this.#writer.knownPages.clear();
      throw error;
    } finally {
      this.#database.run('RELEASE change');
    }
  }

  saved(): Promise<void> {
    return this.#enqueue(async () => {
      const journalLimit = Math.max(MIN_JOURNAL_BYTES, this.#database.sizeBytes * JOURNAL_SHARE_OF_DATABASE);
      await (this.#journal.sizeBytes > journalLimit ? this.#takeSnapshot() : this.#appendBatch());
    });
  }

  /** With `vacuum`, no trace of a deleted row stays in the file. */
  snapshot({ vacuum = false } = {}): Promise<void> {
    return this.#enqueue(() => this.#takeSnapshot(vacuum));
  }

  /** Leaves a complete snapshot and no journal. Without room for the snapshot, the journal still holds everything. */
  async close(): Promise<void> {
    try {
      if (this.#failure) return;
      await this.saved();
      if (this.#journal.sizeBytes > 0) await this.snapshot();
    } finally {
      clearTimeout(this.#timer);
      await this.#journal.close();
    }
  }

  #enqueue(commit: () => Promise<void>): Promise<void> {
    this.#lastCommit = this.#lastCommit.then(() =>
      commit().catch((error: unknown) => {
        this.#failure = writeProblem(error, this.#folder);
        this.#hooks.onFailure(this.#failure);
        throw this.#failure;
      }),
    );
    return this.#lastCommit;
  }

  #takeUnsaved(): Write[] {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#inTransaction) this.#database.run('COMMIT');
    this.#inTransaction = false;
    return this.#unsaved.splice(0);
  }

  async #appendBatch(): Promise<void> {
    const writes = this.#takeUnsaved();
    if (writes.length === 0) return;
    await this.#hooks.beforeCommit();
    await this.#journal.append({ number: ++this.#lastBatch, writes });
    this.#hooks.afterCommit();
  }

  async #takeSnapshot(vacuum = false): Promise<void> {
    this.#takeUnsaved();
    this.#database.run('UPDATE snapshot SET last_batch = ?', [++this.#lastBatch]);
    if (vacuum) this.#database.script('VACUUM');
    await this.#database.exportTo(async (bytes) => {
      await this.#hooks.beforeCommit();
      await replaceFile(projectPathsOf(this.#folder).snapshot, bytes);
    });
    await this.#journal.discard();
    this.#hooks.afterCommit();
  }
}
