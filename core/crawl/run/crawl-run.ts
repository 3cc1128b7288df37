import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { steadyNow } from '../../model/clock.ts';
import { DEFAULT_COLLECTION_DELAY_MS, DEFAULT_DELAY_MS } from '../../model/harvest/settings.ts';
import { countPages, countSitePages } from '../../store/harvest/page-counts.ts';
import { isAnyDue } from '../../store/harvest/refresh/checks.ts';
import { mendWaits, savedWaitMs } from '../../store/harvest/site-waits.ts';
import { MAX_ASKED_WAIT_MS } from '../../visit/http/headers.ts';
import type { Visitor } from '../../visit/visitor.ts';
import { Pasts } from '../archive/pasts.ts';
import { Planner } from '../plan/planner.ts';
import { review } from '../plan/review.ts';
import { Scope } from '../plan/scope.ts';
import { STRATEGY_OF_NAME } from '../strategies/strategies.ts';
import { type Strategy, WANTED } from '../strategies/strategy.ts';
import { Skipper } from '../waste/skipper.ts';
import { noteBrowserUse } from './browser-use.ts';
import { PageBudget } from './budget.ts';
import { Frontier } from './frontier.ts';
import type { Pace } from './host-queue.ts';
import { Prioritiser } from './prioritiser.ts';
import { giveUpIfFarOff, MAX_WAIT_MS, RetryPolicy } from './retry-policy.ts';
import { type TurnParts, Turns } from './turns.ts';

export type CrawlRunParts = Pick<TurnParts, 'project' | 'settings' | 'logger' | 'giveWay'> & {
  /** By host name. It outlives the run, so that pausing and resuming hurries nobody. */
  paces: Map<string, Pace>;
  /** The run ends when the database is larger. */
  maxDatabaseBytes: number;
  settle(): Promise<void>;
  random(): number;
};

export type Ending = 'done' | 'halted' | 'page-limit' | 'told-to-wait' | 'database-full';

/** After this long at work the loop lets the engine answer its screens. */
const BUSY_MS = 20;
const MAX_SLEEP_MS = 1_000;
/** How long a halt waits for visits that are under way, so that their pages need not be asked for twice. */
const GRACE_MS = 500;

/** One stretch of crawling under one set of settings. All that it knows is in the project, or can be lost. */
export class CrawlRun {
  readonly frontier: Frontier;
  readonly retryPolicy: RetryPolicy;
  readonly strategy: Strategy;
  /** Null until the run has taken up what earlier runs left. */
  planner: Planner | null = null;
  readonly #parts: CrawlRunParts;
  readonly #halting = new AbortController();
  readonly #cancelling = new AbortController();
  readonly #underWay = new Set<Promise<void>>();
  #wake = () => {};
  #failure: { error: unknown } | null = null;

  constructor(parts: CrawlRunParts) {
    const { project, settings } = parts;
    this.#parts = parts;
    const delayMs = settings.delayMs ?? DEFAULT_DELAY_MS;
    const collectionDelayMs = settings.delayMs ?? DEFAULT_COLLECTION_DELAY_MS;
    this.frontier = new Frontier({ delayMs, collectionDelayMs }, (name, siteId) => this.#paceOf(name, siteId));
    this.retryPolicy = new RetryPolicy(
      delayMs,
      ({ siteId }) => countSitePages(project.database, siteId, ['fetched']) > 0,
    );
    this.strategy = STRATEGY_OF_NAME[settings.strategy]({
      random: parts.random,
      topic: settings.topic,
      isQueued: (pageId) => this.frontier.entryOf(pageId) !== undefined,
    });
    setMaxListeners(0, this.#cancelling.signal);
  }

  /** With `retry`, pages that failed for a passing reason are queued again. */
  async toEnd(visitor: Visitor, retry: boolean): Promise<Ending> {
    const { project, settings } = this.#parts;
    const { frontier, retryPolicy } = this;
    const { signal } = this.#halting;
    const skipper = new Skipper(project, settings.takeAll, {
      isQueued: (pageId) => frontier.entryOf(pageId) !== undefined,
      judge: (writer, page) => this.planner?.judge(writer, page),
    });
    const pasts = new Pasts(project.database, settings);
    const prioritiser = new Prioritiser(
      project.database,
      frontier,
      this.strategy,
      (pageId) => skipper.standingOf(pageId),
      pasts,
    );
    const reorder = (siteId: number) => prioritiser.learnedSite(siteId);
    project.on('learned', reorder);
    try {
      project.write((writer) => mendWaits(writer, Date.now(), MAX_ASKED_WAIT_MS));
      project.write((writer) => noteBrowserUse(writer, settings, visitor));
      const scope = new Scope(project.database, settings);
      await review(project, new Planner(scope), retry, signal);
      await skipper.load(signal);
      await prioritiser.load(signal);
      for (const host of frontier.hosts.values()) {
        giveUpIfFarOff(host, steadyNow());
        frontier.schedule(host);
      }
      const planner = new Planner(scope, {
        objectionTo: (writer, page) => skipper.objectionTo(writer, page),
        onQueued: (page) => prioritiser.add(page),
        onWithdrawn: (pageId) => frontier.remove(pageId),
      });
      this.planner = planner;
      const budget = new PageBudget(project.database, settings, settings.delayMs ?? DEFAULT_DELAY_MS);
      const parts = {
        ...this.#parts,
        visitor,
        frontier,
        retryPolicy,
        planner,
        prioritiser,
        pasts,
        skipper,
        budget,
        signal: this.#cancelling.signal,
      };
      return await this.#loop(new Turns(parts), parts);
    } catch (error) {
      if (error === signal.reason) return 'halted';
      throw error;
    } finally {
      project.off('learned', reorder);
      await Promise.race([Promise.all(this.#underWay), sleep(GRACE_MS, undefined, { ref: false })]);
      this.#cancelling.abort();
      await Promise.all(this.#underWay);
    }
  }

  halt(): void {
    this.#halting.abort();
    this.#wake();
  }

  async #loop(turns: Turns, parts: TurnParts): Promise<Ending> {
    const { budget, skipper } = parts;
    const { project, maxDatabaseBytes } = this.#parts;
    for (;;) {
      this.#halting.signal.throwIfAborted();
      if (this.#failure) throw this.#failure.error;
      if (project.sizeBytes > maxDatabaseBytes) return 'database-full';
      const isSpent = budget.left <= 0 && !isAnyDue(project.database);
      const wakeAt = isSpent ? Infinity : this.#beginTurns(turns, parts);
      const isOver = () => this.#underWay.size === 0 && (isSpent || this.frontier.size === 0);
      if (!isOver()) await this.#sleepUntil(wakeAt);
      else if (!turns.settle() && (await this.#hasSettled()) && isOver() && (isSpent || !skipper.queueSamples()))
        return this.#ending(turns);
    }
  }

  /** False if the run was halted first. */
  async #hasSettled(): Promise<boolean> {
    await new Promise<void>((resolve, reject) => {
      this.#wake = resolve;
      this.#parts.settle().then(resolve, reject);
    });
    return !this.#halting.signal.aborted;
  }

  #ending({ hasRead }: Turns): Ending {
    const hosts = [...this.frontier.hosts.values()];
    if (!hasRead && hosts.some(({ isGivenUp, backoffReason }) => isGivenUp && backoffReason === 'busy'))
      return 'told-to-wait';
    return countPages(this.#parts.project.database, 'queued') > 0 ? 'page-limit' : 'done';
  }

  /** Begins all that may begin now, and returns when to look again. */
  #beginTurns(turns: Turns, { budget, frontier, visitor, project }: TurnParts): number {
    const startedAt = steadyNow();
    for (let now = startedAt; now - startedAt < BUSY_MS; now = steadyNow()) {
      if (this.#underWay.size >= visitor.capacity) return Infinity;
      // A visit that is under way may fail and give its place in the budget back.
      if (budget.left <= 0 && (budget.isPledged || !isAnyDue(project.database))) {
        return Infinity;
      }
      const turn = frontier.take(now, now < budget.reservedUntil(frontier) ? WANTED : undefined);
      if (!turn) return frontier.nextAt;
      const visit = turns.begin(turn, now);
      if (visit) this.#track(visit.finally(() => frontier.release(turn.host)));
      else frontier.release(turn.host);
    }
    return startedAt;
  }

  #track(visit: Promise<void>): void {
    const tracked = visit
      .catch((error: unknown) => {
        this.#failure ??= { error };
      })
      .finally(() => {
        this.#underWay.delete(tracked);
        this.#wake();
      });
    this.#underWay.add(tracked);
  }

  #sleepUntil(time: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, Math.max(0, Math.min(MAX_SLEEP_MS, time - steadyNow())));
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  #paceOf(name: string, siteId: number): Pace {
    const { paces, project } = this.#parts;
    const known = paces.get(name);
    const pace = known ?? { lastEndedAt: 0, lastCollectionAt: 0, crawlDelayMs: 0, notBefore: 0 };
    const now = steadyNow();
    // The steady clock stands still while the machine sleeps, so a long wait goes by the date.
    if (!known || pace.notBefore - now > MAX_WAIT_MS)
      pace.notBefore = now + savedWaitMs(project.database, siteId, Date.now());
    paces.set(name, pace);
    return pace;
  }
}
