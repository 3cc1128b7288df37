import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import { steadyNow } from '../../model/clock.ts';
import type { PageReason } from '../../model/harvest/page-reasons.ts';
import type { HarvestSettings } from '../../model/harvest/settings.ts';
import { listOfPage } from '../../store/harvest/page-states.ts';
import { isDue, noteGist, validatorsOf } from '../../store/harvest/refresh/checks.ts';
import { isReached, pageById, type ReachedPage } from '../../store/harvest/trails.ts';
import { lastAccountId } from '../../store/pages/accounts.ts';
import { guidanceFor } from '../../store/pages/site-models.ts';
import type { Project } from '../../store/project.ts';
import { looksLikeCapture } from '../../url/capture.ts';
import { userAgentOf } from '../../visit/http/headers.ts';
import { waybackPauseMs } from '../../visit/memento/wayback-limits.ts';
import type { VisitJob, Visitor, VisitResult } from '../../visit/visitor.ts';
import { type ArchiveRequest, ArchiveRequests, type Foregone } from '../archive/archive-requests.ts';
import type { HostIndex } from '../archive/host-index.ts';
import type { Pasts } from '../archive/pasts.ts';
import type { Planner } from '../plan/planner.ts';
import { Checker } from '../refresh/checker.ts';
import { readSitemap } from '../sitemap.ts';
import type { Skipper } from '../waste/skipper.ts';
import { Traps } from '../waste/traps.ts';
import type { PageBudget } from './budget.ts';
import type { Frontier, NextRequest, QueuedPage } from './frontier.ts';
import type { HostQueue, RobotsRequest } from './host-queue.ts';
import { HttpFallback } from './http-fallback.ts';
import type { Prioritiser } from './prioritiser.ts';
import { Recorder } from './recorder.ts';
import { Redirects } from './redirects.ts';
import { type Attempt, giveUpIfFarOff, type RetryPolicy } from './retry-policy.ts';
import { RobotsRules } from './robots-rules.ts';

export interface TurnParts {
  project: Project;
  settings: HarvestSettings;
  visitor: Visitor;
  logger: Logger;
  frontier: Frontier;
  planner: Planner;
  prioritiser: Prioritiser;
  pasts: Pasts;
  skipper: Skipper;
  budget: PageBudget;
  retryPolicy: RetryPolicy;
  /** Awaited before a page is stored, so that what the analyst waits for goes first. */
  giveWay(): Promise<void> | undefined;
  /** Ends the visits that are under way. Their pages stay queued. */
  signal: AbortSignal;
}

/** Takes one turn of a host from the frontier to the store. */
export class Turns {
  /** Whether any page has answered with itself. */
  hasRead = false;
  readonly #parts: TurnParts;
  readonly #recorder: Recorder;
  readonly #robots: RobotsRules;
  readonly #checker: Checker;
  readonly #archives: ArchiveRequests;
  readonly #redirects: Redirects;
  readonly #httpFallback: HttpFallback;
  readonly #traps = new Traps();

  constructor(parts: TurnParts) {
    this.#parts = parts;
    this.#recorder = new Recorder(parts.project, parts.planner);
    this.#redirects = new Redirects(parts.project, parts.planner);
    this.#httpFallback = new HttpFallback(parts.project.database);
    this.#robots = new RobotsRules(parts.frontier, ({ page }, robots) =>
      // An archive's sitemaps name its own pages.
      this.#recorder.robots(page, looksLikeCapture(page.url) ? { ...robots, sitemaps: [] } : robots),
    );
    this.#archives = new ArchiveRequests({
      ...parts,
      recorder: this.#recorder,
      enqueue: (page) => parts.prioritiser.add(page),
    });
    this.#checker = new Checker({
      project: parts.project,
      scope: parts.planner.scope,
      recorder: this.#recorder,
      keep: (page, result) => this.#keep(page, result),
      enqueue: (page) => parts.prioritiser.add(page),
    });
  }

  /** For when no turn is left. True if a check for changes has queued more. */
  settle(): boolean {
    return this.#checker.settle();
  }

  /** Null if the turn needed no request. */
  begin(turn: NextRequest, now: number): Promise<void> | null {
    if ('robotsRequest' in turn) return this.#requestRobots(turn.host, turn.robotsRequest);
    const page = pageById(this.#parts.project.database, turn.pageId);
    if (!isReached(page) || !this.#isStillWaiting(page)) return null;
    const asked = this.#checker.toAsk(page);
    const archived = this.#archives.nextFor(asked);
    if (archived) return this.#beginArchived(turn, asked, archived, now);
    const objection = this.#objectionTo(asked) ?? this.#objectionOfHost(asked, turn.host, now);
    if (!objection) return this.#visitPage(turn, asked);
    if (objection === 'unknown') this.#parts.frontier.add(turn);
    else this.#pass(page, objection);
    return null;
  }

  #beginArchived(
    entry: QueuedPage,
    page: ReachedPage,
    next: ArchiveRequest | Foregone,
    now: number,
  ): Promise<void> | null {
    const { frontier, pasts, prioritiser } = this.#parts;
    const { host } = entry;
    const objection = this.#objectionTo(page);
    if (objection) this.#pass(page, objection);
    // Its site was given a date while it waited.
    else if (host !== frontier.hostOf(...pasts.hostOf(page))) prioritiser.add(page);
    else if ('result' in next) this.#recordForegone(page, next);
    else {
      const refusal = this.#objectionOfHost({ ...page, url: next.job.url, siteId: host.siteId }, host, now);
      if (!refusal)
        return next.index ? this.#readIndex(entry, page, next.job, next.index) : this.#visitPage(entry, page, next.job);
      const doesWithoutIndex = next.index && refusal === 'robots';
      if (doesWithoutIndex) next.index?.receive(null);
      if (doesWithoutIndex || refusal === 'unknown') frontier.add(entry);
      else this.#pass(page, refusal);
    }
    return null;
  }

  async #readIndex(entry: QueuedPage, page: ReachedPage, job: ArchiveRequest['job'], index: HostIndex): Promise<void> {
    const [result, retryAt] = await this.#request(entry.host, job.url, { ...job, wants: 'file' });
    if (retryAt === null)
      await this.#archives.receiveIndex(page, index, result.outcome === 'file' ? result.body : null);
    else entry.host.pace.notBefore = Math.max(entry.host.pace.notBefore, retryAt);
    this.#parts.frontier.add(entry);
  }

  /** It cost no request, so it says nothing of what such addresses are worth. */
  #recordForegone(page: ReachedPage, { result }: Foregone): void {
    if (!this.#archives.receive(page, result) || this.#checker.takes(page, result)) return;
    if (result.outcome === 'redirect') this.#recorder.redirected(page, result.url, null);
    else this.#recorder.unread(page, 'not-archived');
    this.#parts.prioritiser.missed(page.id);
  }

  #pass(page: ReachedPage, reason: PageReason): void {
    if (!this.#checker.takes(page, { outcome: 'unread', reason, status: null, waitMs: null }))
      this.#leave(page, reason, null);
  }

  /** A page can be offered again while it is being fetched, or be imported while it waits. */
  #isStillWaiting({ id, state }: ReachedPage): boolean {
    const { project, budget } = this.#parts;
    if (state === 'queued') return budget.left > 0;
    return isDue(project.database, id);
  }

  #objectionTo(page: ReachedPage): PageReason | null {
    const { planner, budget } = this.#parts;
    const objection = planner.scope.objectionTo(page);
    if (objection) return objection;
    if (page.state === 'queued' && budget.isSiteFull(page.siteId)) return 'site-cap';
    if (page.state === 'queued' && this.#traps.catches(page)) return 'trap';
    return null;
  }

  #objectionOfHost(page: ReachedPage, host: HostQueue, now: number): PageReason | 'unknown' | null {
    return host.isGivenUp ? host.backoffReason : this.#robots.objectionTo(page, host, now);
  }

  async #requestRobots(host: HostQueue, request: RobotsRequest): Promise<void> {
    const [result, retryAt] = host.isGivenUp
      ? [{ outcome: 'unread', reason: 'robots-unreachable', status: null, waitMs: null } as const, null]
      : await this.#request(host, request.url, { url: request.url, wants: 'file' });
    if (host.isGivenUp) this.#robots.receive(request, result, steadyNow());
    else this.#goOnWith(request, result, retryAt);
    giveUpIfFarOff(request.waiting, steadyNow());
    this.#parts.frontier.schedule(request.waiting);
  }

  #goOnWith(request: RobotsRequest, result: VisitResult, retryAt: number | null): void {
    const other = this.#httpFallback.insteadOf(request, result);
    if (other || retryAt !== null) {
      this.#robots.send(other ?? request, retryAt ?? 0);
      return;
    }
    const seed = this.#httpFallback.takeMoved(request);
    if (seed) this.#recorder.redirected(seed, request.page.url, null);
    this.#robots.receive(request, result, steadyNow());
  }

  #spellingOf(url: string): string | undefined {
    const spelling = this.#redirects.spellingOf(url);
    return spelling && this.#robots.allowsSpelling(url, spelling) ? spelling : undefined;
  }

  async #visitPage(entry: QueuedPage, asked: ReachedPage, atArchive?: ArchiveRequest['job']): Promise<void> {
    const { id, url, state, trail } = asked;
    const { project, budget, frontier, giveWay } = this.#parts;
    const { database } = project;
    const end = state === 'queued' ? budget.begin(entry.priority, steadyNow()) : null;
    const [result, retryAt] = await this.#request(entry.host, id, {
      url,
      wants: trail.role === 'sitemap' ? 'file' : trail.wantsData ? 'data' : 'page',
      validators: this.#checker.isRedirecting(id) ? undefined : validatorsOf(database, id),
      list: listOfPage(database, id),
      ...guidanceFor(database, url),
      ...(atArchive
        ? { ...atArchive, validators: undefined }
        : { spelling: this.#spellingOf(url), mayBeCapture: this.#archives.mayBeCapture(asked) }),
    });
    if (entry.isCollection) entry.host.pace.lastCollectionAt = steadyNow();
    await giveWay();
    end?.(result.outcome === 'read');
    // Read again, because a better way to it may have been found meanwhile.
    const page = pageById(database, id);
    if (!isReached(page)) return;
    const gaveData = result.outcome === 'read' && result.reading.findings.format !== 'html';
    const wasAskedWrongly = page.trail.wantsData > trail.wantsData && !gaveData;
    if (retryAt !== null || wasAskedWrongly) return frontier.addAt(retryAt ?? 0, entry);
    if (result.outcome === 'redirect' && !atArchive && this.#redirects.note(page, result)) return frontier.add(entry);
    const left = this.#archives.receive({ ...page, url, siteId: asked.siteId }, result);
    if (left) await this.#record(page, left);
  }

  async #request(host: HostQueue, subject: Attempt['subject'], job: Omit<VisitJob, 'userAgent' | 'allowPrivate'>) {
    const { visitor, settings, retryPolicy, signal } = this.#parts;
    const startDate = Date.now();
    const result = await visitor
      .visit(
        {
          ...job,
          delayMs: host.intervalMs,
          userAgent: userAgentOf(settings.contact),
          allowPrivate: settings.allowPrivate,
          drawing: settings.browser ? { maxListRows: settings.maxPeoplePerList } : undefined,
        },
        signal,
      )
      .finally(() => {
        host.pace.lastEndedAt = steadyNow();
      });
    signal.throwIfAborted();
    const endedAt = host.pace.lastEndedAt;
    host.pace.notBefore = Math.max(host.pace.notBefore, endedAt + waybackPauseMs(job.url, result.status));
    this.#parts.frontier.workload.noteVisit(host, Date.now() - startDate);
    // Only the date shows that the machine slept meanwhile.
    const startedAt = endedAt - (Date.now() - startDate);
    const retryAt = retryPolicy.weigh({ host, subject, startedAt, endedAt }, result);
    if (result.waitMs) this.#recorder.askedToWait(host.siteId, result.waitMs);
    giveUpIfFarOff(host, endedAt);
    return [result, host.isGivenUp ? null : retryAt] as const;
  }

  async #record(page: ReachedPage, result: VisitResult): Promise<void> {
    const { prioritiser, skipper, signal } = this.#parts;
    this.hasRead ||= result.outcome === 'read' || result.outcome === 'unchanged';
    if (this.#checker.takes(page, result)) return;
    switch (result.outcome) {
      case 'read':
        return this.#keep(page, result);
      case 'unchanged':
        return this.#recorder.unchanged(page, Date.now());
      case 'redirect':
        skipper.weighRedirect(page, () => this.#recorder.redirected(page, result.url, result.status));
        return prioritiser.missed(page.id);
      case 'unread':
        skipper.weighFailure(page, result.reason);
        return this.#leave(page, result.reason, result.status);
      case 'file':
        for await (const { role, addresses } of readSitemap(result.body)) {
          await nextTurn();
          signal.throwIfAborted();
          this.#recorder.named(page, role, addresses);
        }
        return this.#recorder.sitemapRead(page, result.status);
    }
  }

  #keep(page: ReachedPage, result: VisitResult & { outcome: 'read' }): void {
    const { database } = this.#parts.project;
    const before = lastAccountId(database);
    const { findings } = this.#parts.skipper.weighPage(page, () => this.#recorder.read(page, result));
    this.#parts.project.write((writer) => noteGist(writer, page.id, result.reading));
    if (page.state === 'queued')
      this.#traps.note(page, result.reading.sketch?.gist ?? 0, lastAccountId(database) !== before);
    this.#parts.prioritiser.learnFrom(page.id, findings);
  }

  #leave(page: ReachedPage, reason: PageReason, status: number | null): void {
    this.#parts.logger.info({ pageId: page.id, reason, status }, 'not fetched');
    this.#recorder.unread(page, reason, status);
    this.#parts.prioritiser.missed(page.id);
  }
}
