import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { steadyNow } from '../model/clock.ts';
import type { HarvestStatus, Phase } from '../model/harvest/harvest.ts';
import type { HarvestSettings } from '../model/harvest/settings.ts';
import { codeOf, plainProblem } from '../model/problem.ts';
import type { Writer } from '../store/disk/committer.ts';
import { updateCutOff } from '../store/harvest/cut-off-pages.ts';
import { addToHistory, isLatest } from '../store/harvest/history.ts';
import { pageCounts } from '../store/harvest/page-counts.ts';
import { MAX_DATABASE_BYTES, type Project } from '../store/project.ts';
import type { Visitor } from '../visit/visitor.ts';
import { applyOrders, type CrawlRequest } from './crawl-request.ts';
import type { Planner } from './plan/planner.ts';
import { type SiteQuery, siteReports } from './reports/sites.ts';
import { Speedometer } from './reports/speedometer.ts';
import { LiveTotals } from './reports/tally.ts';
import { CrawlRun } from './run/crawl-run.ts';
import type { Pace } from './run/host-queue.ts';
import { harvestSettings } from './settings.ts';

export interface HarvestParts {
  /** Asked at the start of each run. */
  openVisitor(): Promise<Visitor>;
  logger: Logger;
  onChange(): void;
  /** A run has ended by itself, and all is saved. */
  onFinish?(): void;
  /** Awaited before a page is stored. */
  giveWay?(): Promise<void> | undefined;
  /** Called when a run begins, and its result when the run has ended. */
  expectPages?(): () => void;
  /** Reads stored pages again under their sites' final models. That may queue more. */
  settle?(): Promise<void>;
  maxDatabaseBytes?: number;
  random?(): number;
}

const TICK_MS = 500;
const NEARLY_FULL = 0.85;

/** A project's crawl: starts and halts runs, one at a time, and says how things stand. */
export class Harvest {
  readonly #project: Project;
  readonly #parts: Required<HarvestParts>;
  readonly #inTurn = pLimit(1);
  readonly #paces = new Map<string, Pace>();
  readonly #tally = new LiveTotals();
  #current: { run: CrawlRun; speedometer: Speedometer; ended: Promise<void> } | null = null;
  #rest: Pick<HarvestStatus, 'cause' | 'error' | 'walk'> = { cause: null, error: null, walk: null };
  #isPaused = false;

  constructor(project: Project, parts: HarvestParts) {
    this.#project = project;
    const hooks = { onFinish() {}, giveWay: () => undefined, expectPages: () => () => {}, async settle() {} };
    this.#parts = { maxDatabaseBytes: MAX_DATABASE_BYTES, random: Math.random, ...hooks, ...parts };
    project.on('decided', ({ kind }) => {
      if (kind !== 'remove-site') return;
      project.write(updateCutOff);
      this.#inTurn(() => this.#restartAround(() => {})).catch((error) => this.#noteFailure(error));
    });
  }

  get settings(): HarvestSettings {
    return harvestSettings.read(this.#project.database);
  }

  /** The running crawl's. */
  get planner(): Planner | null {
    return this.#current?.run.planner ?? null;
  }

  /** Takes the orders and crawls. It resolves once they are saved; `ended` waits for the crawl. */
  start(request: CrawlRequest = {}): Promise<void> {
    return this.#inTurn(async () => {
      const wasRunning = await this.#halt();
      this.#project.write((writer) => applyOrders(writer, request, Date.now()));
      this.#begin(!wasRunning && !this.#isPaused);
      await this.#project.saved();
    });
  }

  /** Takes the orders without starting. A running crawl goes on under them. */
  prepare(request: CrawlRequest): Promise<void> {
    return this.interrupt(() => this.#project.write((writer: Writer) => applyOrders(writer, request, Date.now())));
  }

  /** Runs an action while nothing is being fetched or held in memory, then goes on if a crawl was running. */
  interrupt<Result>(action: () => Result | Promise<Result>): Promise<Result> {
    return this.#inTurn(() => this.#restartAround(action));
  }

  pause(): Promise<void> {
    return this.#inTurn(async () => {
      this.#isPaused = (await this.#halt()) || this.#isPaused;
      this.#parts.onChange();
    });
  }

  stop(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#halt();
      this.#isPaused = false;
      this.#parts.onChange();
    });
  }

  /** Resolves when no crawl is running, and all is saved. */
  async ended(): Promise<void> {
    while (await this.#inTurn(() => this.#current !== null)) await this.#current?.ended;
  }

  status(): HarvestStatus {
    const { database, sizeBytes } = this.#project;
    const { accounts, optedOut } = this.#tally.update(database, this.#current !== null);
    const { maxPages, includeOptedOut } = this.settings;
    const counts = pageCounts(database);
    const pagesLeft = (maxPages ?? Infinity) - counts.pages;
    const current = this.#current;
    return {
      ...counts,
      ...this.#rest,
      accounts,
      phase: this.#phaseOf(counts),
      optedOut: includeOptedOut ? 0 : optedOut.size,
      pagesPerMinute: current?.speedometer.pagesPerMinute ?? 0,
      remainingMs: current?.run.frontier.workload.remainingMs(pagesLeft, steadyNow()) ?? null,
      isQueueGrowing: counts.queued < pagesLeft && (current?.speedometer.isQueueGrowing ?? false),
      nearlyFull: sizeBytes > this.#parts.maxDatabaseBytes * NEARLY_FULL,
      walk: current?.run.strategy.sample?.() ?? this.#rest.walk,
    };
  }

  /** Apart from the status, which the screens need at once. */
  ties(): Promise<number> {
    return this.#tally.ties(this.#project.database, this.#current !== null);
  }

  sites(query: SiteQuery) {
    const { database } = this.#project;
    const hosts = this.#current?.run.frontier.hosts.values() ?? null;
    return siteReports(database, query, {
      tally: this.#tally.update(database, hosts !== null),
      hosts,
      now: Date.now(),
    });
  }

  #phaseOf({ seeds, queued }: { seeds: number; queued: number }): Phase {
    if (this.#current) return this.#current.run.retryPolicy.isOffline ? 'offline' : 'running';
    if (seeds === 0) return 'idle';
    if (this.#isPaused) return 'paused';
    return queued === 0 || this.#rest.cause === 'page-limit' ? 'finished' : 'stopped';
  }

  async #restartAround<Result>(action: () => Result | Promise<Result>): Promise<Result> {
    const wasRunning = await this.#halt();
    try {
      const result = await action();
      await this.#project.saved();
      return result;
    } finally {
      if (wasRunning) this.#begin(false);
      this.#parts.onChange();
    }
  }

  async #halt(): Promise<boolean> {
    const current = this.#current;
    current?.run.halt();
    await current?.ended;
    return current !== null;
  }

  #begin(retry: boolean): void {
    const { logger, giveWay, settle, maxDatabaseBytes, random } = this.#parts;
    const run = new CrawlRun({
      project: this.#project,
      settings: this.settings,
      paces: this.#paces,
      logger,
      giveWay,
      settle,
      maxDatabaseBytes,
      random,
    });
    const speedometer = new Speedometer();
    this.#isPaused = false;
    this.#rest = { cause: null, error: null, walk: null };
    const arrived = this.#parts.expectPages();
    const ended = this.#follow(run, speedometer, retry)
      .catch((error) => this.#noteFailure(error))
      .finally(() => {
        this.#current = null;
        arrived();
        this.#parts.onChange();
      });
    this.#current = { run, speedometer, ended };
  }

  async #follow(run: CrawlRun, speedometer: Speedometer, retry: boolean): Promise<void> {
    const visitor = await this.#parts.openVisitor();
    let ticked: Promise<unknown> = Promise.resolve();
    const ticker = setInterval(() => {
      // A failed write also fails the run, which reports it.
      ticked = this.#tick(speedometer, true).catch(() => undefined);
    }, TICK_MS);
    try {
      await this.#tick(speedometer);
      this.#parts.logger.info('a run began');
      const ending = await run.toEnd(visitor, retry);
      this.#parts.logger.info({ ending }, 'a run ended');
      this.#isPaused = ending === 'database-full';
      const cause = ending === 'done' || ending === 'halted' ? null : ending;
      this.#rest = { cause, error: null, walk: run.strategy.sample?.() ?? null };
      if (ending !== 'halted') this.#project.write(updateCutOff);
      await this.#tick(speedometer);
      await this.#project.saved();
      if (ending !== 'halted') this.#parts.onFinish();
    } finally {
      clearInterval(ticker);
      await ticked;
      await visitor.close();
    }
  }

  async #tick(speedometer: Speedometer, mayLag = false): Promise<void> {
    const { database } = this.#project;
    const ties = await this.#tally.ties(database, mayLag);
    const { accounts } = this.#tally;
    const { pages, queued } = pageCounts(database);
    const point = { at: Date.now(), pages, accounts, ties };
    speedometer.note({ at: steadyNow(), pages, queued });
    if (!isLatest(database, point)) this.#project.write((writer) => addToHistory(writer, point));
    this.#parts.onChange();
  }

  #noteFailure(error: unknown): void {
    // The message may name a page.
    this.#parts.logger.error({ code: codeOf(error) }, 'a run failed');
    this.#isPaused = true;
    this.#rest = { cause: 'error', error: plainProblem(error), walk: null };
  }
}
