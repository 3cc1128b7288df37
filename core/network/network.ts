import type { ProjectGraph } from '../model/graph/graph.ts';
import { Problem } from '../model/problem.ts';
import type { Reader } from '../store/database.ts';
import { PopulationDigests } from './audit/population.ts';
import type { Derivation } from './derivation.ts';
import { type ChangeStamp, Deriver, readStamp } from './deriver.ts';
import { Directory } from './directory/directory.ts';
import { type DiscussionFinder, Filtering } from './filtering.ts';

/** While pages arrive, deriving for the screens takes at most a tenth of the time. */
const REST_PER_WORK = 9;
/** Time on the clock includes waiting for a busy machine, so the rest is also bounded by the size of the graph. */
const LONGEST_REST = { ms: 1000, msPerPersonOrTie: 0.1 };
/** A screen waits for a derivation that is expected to be this quick, and otherwise gets the one before. */
const QUICK_MS = 60;

interface Derived {
  stamp: ChangeStamp;
  derivation: Derivation;
  endedAt: number;
  tookMs: number;
}

function isSame(one: ChangeStamp, other: ChangeStamp): boolean {
  return one.edits === other.edits && one.harvest === other.harvest;
}

function restAfter({ tookMs, derivation: { graph } }: Derived): number {
  const size = graph.people.length + graph.ties.length;
  return Math.min(tookMs * REST_PER_WORK, LONGEST_REST.ms + LONGEST_REST.msPerPersonOrTie * size);
}

/** The graph of an open project. It is derived only when asked for, and kept until something changes. */
export class Network {
  readonly filtering: Filtering;
  readonly directory = new Directory();
  readonly digests: PopulationDigests;
  readonly #database: Reader;
  readonly #deriver: Deriver;
  readonly #onCaughtUp: () => void;
  #last: Derived | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #catchingUp: NodeJS.Timeout | undefined;
  #closed = false;

  /** `onCaughtUp` is called when a newer graph is ready than the one that `recent` gave. */
  constructor(database: Reader, onCaughtUp: () => void, findDiscussions?: DiscussionFinder) {
    this.filtering = new Filtering(findDiscussions);
    this.#database = database;
    this.digests = new PopulationDigests(database);
    this.#deriver = new Deriver(database);
    this.#onCaughtUp = onCaughtUp;
  }

  /** The graph with everything written so far: for exports, commands and tests. Screens use `recent`. */
  async graph(): Promise<ProjectGraph> {
    return (await this.current()).graph;
  }

  /** As `graph`, with the means to look people up. */
  current(): Promise<Derivation> {
    const wanted = readStamp(this.#database);
    if (this.#last && isSame(this.#last.stamp, wanted)) return Promise.resolve(this.#last.derivation);
    const asked = performance.now();
    const turn = this.#lastTurn.then(() => this.#deriveUnlessBegunAfter(asked, wanted));
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }

  /** For screens that ask again and again. It has every decision, and may lag behind a running crawl. */
  recent(): Promise<Derivation> {
    const last = this.#last;
    const wanted = readStamp(this.#database);
    if (!last || last.stamp.edits !== wanted.edits || isSame(last.stamp, wanted)) return this.current();
    const restMs = last.endedAt + restAfter(last) - performance.now();
    if (restMs <= 0 && last.tookMs < QUICK_MS) return this.current();
    this.#catchingUp ??= setTimeout(() => this.#catchUp(), Math.max(0, restMs));
    return Promise.resolve(last.derivation);
  }

  /** Ends the screens' lag at once, for when no more pages are coming. Gives no graph if no screen has had one. */
  async hurry(): Promise<Derivation | undefined> {
    if (!this.#last) return undefined;
    clearTimeout(this.#catchingUp);
    await this.#catchUp();
    return this.#last?.derivation;
  }

  /** Resolves when the database is no longer being read. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#catchingUp);
    await this.#lastTurn;
  }

  async #catchUp(): Promise<void> {
    // Whoever asks next meets the same failure, and reports it.
    await this.current().then(this.#onCaughtUp, () => {
      this.#last = undefined;
    });
    this.#catchingUp = undefined;
  }

  async #deriveUnlessBegunAfter(asked: number, wanted: ChangeStamp): Promise<Derivation> {
    const last = this.#last;
    if (last && (isSame(last.stamp, wanted) || last.endedAt - last.tookMs > asked)) return last.derivation;
    if (this.#closed) throw new Problem('no-project', 'The project has been closed.');
    const startedAt = performance.now();
    const stamp = readStamp(this.#database);
    const derivation = await this.#deriver.derive(stamp);
    const endedAt = performance.now();
    this.#last = { stamp, derivation, endedAt, tookMs: endedAt - startedAt };
    return derivation;
  }
}
