import { EventEmitter } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import type { Decision } from '../model/decisions/decision.ts';
import { Problem } from '../model/problem.ts';
import { Archive } from './archive/archive.ts';
import { forgetCopiesPast } from './archive/copies.ts';
import type { Database, Reader } from './database.ts';
import { Committer, type Writer } from './disk/committer.ts';
import { draftOf, makeFolder, writeProblem } from './disk/files.ts';
import { lockFolder } from './disk/lock.ts';
import { keepToOwner } from './disk/owner-only.ts';
import { projectPathsOf } from './disk/paths.ts';
import { beginAfresh, type Recovered, recover } from './disk/recover.ts';
import { MIGRATIONS } from './migrations.ts';
import type { StoredReading } from './pages/versions.ts';

/** sql.js holds the database in memory, and needs as much again for a snapshot. */
export const MAX_DATABASE_BYTES = 2 ** 30;

export interface OpenOptions {
  /** `read` takes no lock and repairs nothing; `create` also opens a project that exists. */
  mode: 'read' | 'write' | 'create';
  migrations?: readonly string[];
  segmentBytes?: number;
}

interface ProjectEvents {
  /** Some writes have become durable. */
  committed: [];
  /** A write failed, and none will be taken until the project is opened again. */
  failed: [Problem];
  /** A decision came into force, or was undone. */
  decided: [Decision];
  /** Emitted by whoever calls `storeReading`, after the write, so that the index need not parse the page again. */
  stored: [StoredReading];
  /** A second reading of a version has replaced its claims. */
  reread: [versionId: number, findings: StoredReading['findings']];
  /** A site has a new model. */
  learned: [siteId: number];
}

/** People point at the folder or at the database in it. */
export function projectFolderOf(path: string): string {
  return basename(path) === basename(projectPathsOf('').snapshot) ? dirname(resolve(path)) : resolve(path);
}

function isUnused(folder: string): boolean {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) return false;
  const { snapshot, journal, archive } = projectPathsOf(folder);
  return ![snapshot, journal, archive].some((path) => existsSync(path));
}

/** An open project folder: its database and its archive of pages. */
export class Project extends EventEmitter<ProjectEvents> {
  readonly folder: string;
  readonly archive: Archive;
  /** Damage that was found on opening, and mended as far as it can be. */
  readonly warnings: Problem[] = [];
  readonly #database: Database;
  readonly #committer: Committer | null;
  readonly #unlock: (() => Promise<void>) | null;
  #revision = 0;
  #closing: Promise<void> | null = null;

  static async open(path: string, options: OpenOptions): Promise<Project> {
    const { mode, migrations = MIGRATIONS } = options;
    const folder = projectFolderOf(path);
    const creating = mode === 'create' && isUnused(folder);
    if (mode === 'read' || (!creating && !existsSync(projectPathsOf(folder).snapshot))) {
      const recovered = await recover(folder, migrations);
      await keepToOwner(folder);
      return new Project(folder, recovered, null, options);
    }
    let unlock: (() => Promise<void>) | undefined;
    try {
      await makeFolder(folder);
      unlock = await lockFolder(folder);
      // Asked again under the lock: another process may have made the project meanwhile.
      const recovered = await (creating && isUnused(folder) ? beginAfresh(migrations) : recover(folder, migrations));
      await keepToOwner(folder);
      const project = new Project(folder, recovered, unlock, options);
      if (recovered.needsSnapshot) await project.snapshot();
      await project.#repair();
      return project;
    } catch (error) {
      await unlock?.();
      throw writeProblem(error, folder);
    }
  }

  private constructor(
    folder: string,
    recovered: Recovered,
    unlock: (() => Promise<void>) | null,
    options: OpenOptions,
  ) {
    super();
    this.folder = folder;
    this.#database = recovered.database;
    this.#unlock = unlock;
    this.archive = new Archive(projectPathsOf(folder).archive, this.#database, options.segmentBytes);
    this.#committer =
      unlock &&
      new Committer(folder, recovered, {
        beforeCommit: () => this.archive.save(),
        afterCommit: () => this.emit('committed'),
        onFailure: (problem) => this.emit('failed', problem),
      });
  }

  get database(): Reader {
    return this.#database;
  }

  get sizeBytes(): number {
    return this.#database.sizeBytes;
  }

  get readOnly(): boolean {
    return this.#committer === null;
  }

  get failure(): Problem | null {
    return this.#committer?.failure ?? null;
  }

  /** Grows with every write, so that what is derived from the database can tell when it is stale. */
  get revision(): number {
    return this.#revision;
  }

  /** Makes a change whole or, if it throws, not at all. It is readable at once, and durable within 100 ms. */
  write<Result>(change: (writer: Writer) => Result): Result {
    if (this.#closing) throw new Problem('no-project', 'The project has been closed.');
    const committer = this.#writable();
    this.#revision++;
    return this.archive.alongWith(() => committer.write(change));
  }

  /** Resolves once every write so far is on the disk. Acknowledge nothing before that. */
  saved(): Promise<void> {
    return this.#closing ?? this.#writable().saved();
  }

  /** Folds the journal into `project.sqlite`. With `vacuum`, no trace of a deleted row stays in either. */
  snapshot(options?: { vacuum: boolean }): Promise<void> {
    return this.#closing ?? this.#writable().snapshot(options);
  }

  close(): Promise<void> {
    this.#closing ??= Promise.resolve(this.#committer?.close()).finally(() => {
      this.#database.close();
      return this.#unlock?.();
    });
    return this.#closing;
  }

  #writable(): Committer {
    if (!this.#committer) throw new Problem('read-only', 'The project is open for reading only.');
    return this.#committer;
  }

  async #repair(): Promise<void> {
    await rm(draftOf(projectPathsOf(this.folder).snapshot), { force: true });
    for (const { segmentId, bytes } of await this.archive.shortSegments()) {
      const pages = this.write((writer) => forgetCopiesPast(writer, segmentId, bytes));
      const file = this.archive.fileOf(segmentId);
      const message = `${file} is cut short, and the stored copies of ${pages} pages are lost. What was read from them is kept.`;
      this.warnings.push(new Problem('archive-cut', message, { file, pages }));
    }
    await this.saved();
    await this.archive.dropUncommitted();
  }
}
