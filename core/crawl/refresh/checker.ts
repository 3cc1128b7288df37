// Stands between an answer and the store, so that a page gives way only to itself. See docs/methods/crawling.md.

import type { CheckOutcome, CheckReason } from '../../model/harvest/check.ts';
import type { PageReason } from '../../model/harvest/page-reasons.ts';
import type { Reading } from '../../model/pages/reading.ts';
import { redirectOf } from '../../store/harvest/page-states.ts';
import {
  addDuePages,
  beginCheck,
  endCheck,
  isCheckUnderWay,
  noteOutcome,
  sitesOfCheck,
  takeUpCheck,
} from '../../store/harvest/refresh/check-results.ts';
import { gistOf, isDue, lastGistOf } from '../../store/harvest/refresh/checks.ts';
import { believe, type HeldPage, heldPageOf, saveDoubt } from '../../store/harvest/refresh/doubts.ts';
import { isReached, pageById, type ReachedPage } from '../../store/harvest/trails.ts';
import { ensurePage, ensureSite } from '../../store/pages/pages.ts';
import { lastVersionIdOf } from '../../store/pages/versions.ts';
import type { Project } from '../../store/project.ts';
import { summaryOfFindings, summaryOfVersion } from '../../store/queries/page-summary.ts';
import { withdraw } from '../../store/tables/pages.ts';
import { siteOf } from '../../url/site.ts';
import type { VisitResult } from '../../visit/visitor.ts';
import type { Scope } from '../plan/scope.ts';
import { MAX_REDIRECTS } from '../robots.ts';
import type { Recorder } from '../run/recorder.ts';
import { mayPass } from '../run/retry-policy.ts';
import { believedAnswer, type DoubtedAnswer, type Likeness } from './doubts.ts';
import { markImportsDue } from './mark-due.ts';
import { hasSameFacts, isDoubtful, isMove, obstacleOf, signsOf } from './signs.ts';
import { type JudgedDoubts, judgeDoubts } from './verdicts.ts';

type ReadVisit = VisitResult & { outcome: 'read' };

export interface CheckerParts {
  project: Project;
  scope: Scope;
  recorder: Recorder;
  /** Stores a page. */
  keep(page: ReachedPage, result: ReadVisit): void;
  enqueue(page: ReachedPage): void;
}

/** Where a page's redirects have led so far. Nothing is written down until their end shows what they mean. */
interface Detour {
  url: string;
  siteId: number;
  status: number | null;
  steps: number;
}

/** Whether a page that was believed has come again. Its words may differ, as a list of who is online does. */
function isAlike(first: Likeness | null, second: Likeness): boolean {
  if (!first || first.gist === second.gist) return first !== null;
  return (['newTitle', 'name', 'loss', 'obstacle'] as const).every(
    (sign) => first.signs?.[sign] === second.signs?.[sign],
  );
}

export class Checker {
  readonly #parts: CheckerParts;
  readonly #detours = new Map<number, Detour>();
  /** The check's sites that have yet to show one of their known pages in this run. */
  readonly #unprovenSites: Set<number>;
  readonly #doubtedGists = new Set<number>();
  readonly #askedImports = new Set<number>();
  readonly #lastVersionId: number;

  constructor(parts: CheckerParts) {
    this.#parts = parts;
    parts.project.write((writer) => takeUpCheck(writer, Date.now()));
    this.#unprovenSites = sitesOfCheck(parts.project.database);
    this.#lastVersionId = lastVersionIdOf(parts.project.database);
    this.#queueImports();
  }

  /** The page, at the address that is to be asked next. */
  toAsk(page: ReachedPage): ReachedPage {
    const detour = this.#detours.get(page.id);
    return detour ? { ...page, url: detour.url, siteId: detour.siteId } : page;
  }

  isRedirecting(pageId: number): boolean {
    return this.#detours.has(pageId);
  }

  /** False if the answer is none of its business, and is to be recorded as any other. */
  takes(page: ReachedPage, result: VisitResult): boolean {
    if (page.state === 'queued') return this.#doubtsNewPage(page, result);
    const { project, recorder } = this.#parts;
    if (!isDue(project.database, page.id)) return false;
    const past = heldPageOf(project.database, page.id);
    const detour = this.#detours.get(page.id);
    this.#detours.delete(page.id);
    project.write(() => {
      if (result.outcome === 'read') this.#weighPage(page, past, result, detour);
      else if (result.outcome === 'redirect') this.#follow(page, past, result, detour);
      else if (result.outcome === 'unread') this.#weighFailure(page, past, result, detour);
      else if (result.outcome === 'file') this.#close(page.id, null);
      else {
        recorder.unchanged(page, Date.now());
        this.#prove(page, 'unchanged');
      }
    });
    return true;
  }

  /** For when no request is left. True if it has queued more. */
  settle(): boolean {
    const { project, enqueue } = this.#parts;
    if (this.#queueImports()) return true;
    if (!isCheckUnderWay(project.database)) return false;
    const { believed, dismissed } = judgeDoubts(project.database);
    project.write((writer) => {
      for (const { pageId } of believed) believe(writer, pageId);
      // The pages that are believed may have something to say of the others.
      if (believed.length > 0) return;
      for (const verdict of dismissed) this.#dismiss(verdict);
      endCheck(writer);
    });
    const pages = believed.map(({ pageId }) => pageById(project.database, pageId));
    for (const page of pages.filter(isReached)) enqueue(page);
    return believed.length > 0;
  }

  #queueImports(): boolean {
    const { project, scope, enqueue } = this.#parts;
    const pages = project.write((writer) => {
      const pages = markImportsDue(writer, scope, this.#askedImports, Date.now());
      if (pages.length === 0) return pages;
      if (isCheckUnderWay(writer)) addDuePages(writer);
      else beginCheck(writer, Date.now(), this.#lastVersionId);
      return pages;
    });
    for (const page of pages) {
      this.#askedImports.add(page.id);
      enqueue(page);
    }
    return pages.length > 0;
  }

  /** While a site may be showing one notice for everything, a page that was never read waits like the others. */
  #doubtsNewPage(page: ReachedPage, result: VisitResult): boolean {
    const { database } = this.#parts.project;
    if (!isCheckUnderWay(database)) return false;
    if (result.outcome === 'read' && !believedAnswer(database, page.id)) {
      const gist = gistOf(result.reading);
      if (this.#unprovenSites.has(page.siteId) || this.#doubtedGists.has(gist)) {
        const obstacle = this.#doubtedGists.has(gist) ? obstacleOf(result.reading.findings) : null;
        this.#doubt(page.id, { kind: 'page', obstacle, signs: null, gist, was: -page.id });
        return true;
      }
    }
    this.#close(page.id, null);
    return false;
  }

  #likenessOf(page: ReachedPage, { versionId }: HeldPage, reading: Reading): Likeness {
    const { database } = this.#parts.project;
    const signs = versionId
      ? signsOf(summaryOfVersion(database, versionId), summaryOfFindings(reading.findings))
      : null;
    return { signs, gist: gistOf(reading), was: lastGistOf(database, page.id) ?? -(versionId ?? 0) };
  }

  #weighPage(page: ReachedPage, past: HeldPage, result: ReadVisit, detour?: Detour): void {
    const now = this.#likenessOf(page, past, result.reading);
    const { signs } = now;
    const believed = believedAnswer(this.#parts.project.database, page.id);
    if (detour) {
      const isBelieved = believed?.kind === 'redirect' && isAlike(believed.end, now);
      if (isBelieved || (signs && isMove(signs, false))) this.#move(page, past, result, detour);
      else this.#doubtOnce(page.id, past, { kind: 'redirect', end: now });
      return;
    }
    const isBelieved = believed?.kind === 'page' && isAlike(believed, now);
    const obstacle = signs ? signs.obstacle : obstacleOf(result.reading.findings);
    const isSound = now.gist === now.was || (past.isBlank ? !obstacle : signs !== null && !isDoubtful(signs));
    if (isBelieved || isSound) this.#replace(page, past, result, now);
    else this.#doubtOnce(page.id, past, { kind: 'page', obstacle, ...now });
  }

  #replace(page: ReachedPage, past: HeldPage, result: ReadVisit, { gist, was }: Likeness): void {
    const { database } = this.#parts.project;
    const hadGist = lastGistOf(database, page.id) !== null;
    this.#parts.keep(page, result);
    const { versionId } = heldPageOf(database, page.id);
    const hasSameWords = hadGist && gist === was;
    const isSame =
      versionId === past.versionId ||
      (hasSameWords &&
        hasSameFacts(summaryOfVersion(database, past.versionId ?? 0), summaryOfVersion(database, versionId ?? 0)));
    if (past.stands === null) this.#close(page.id, null);
    else this.#prove(page, past.stands && isSame ? 'unchanged' : 'changed');
  }

  #move(page: ReachedPage, past: HeldPage, result: ReadVisit, { url, status }: Detour): void {
    const { project, recorder, keep } = this.#parts;
    const targetId = project.write((writer) => ensurePage(writer, url));
    const isBackAgain = pageById(project.database, targetId).state === 'redirected';
    // The new address is stored first, so that a move back to an earlier one is not taken for a loop.
    if (isBackAgain) keep({ ...page, id: targetId, url }, result);
    recorder.redirected(page, url, status);
    const target = pageById(project.database, targetId);
    if (!isReached(target) || pageById(project.database, page.id).state !== 'redirected') {
      this.#leaveUnchecked(page.id, past, 'elsewhere');
      return;
    }
    if (!isBackAgain) keep(target, result);
    project.write((writer) => withdraw(writer, page.id, Date.now()));
    this.#prove(page, past.stands ? 'moved' : null);
    if (isBackAgain) this.#close(targetId, null);
  }

  #follow(
    page: ReachedPage,
    past: HeldPage,
    { url, status }: VisitResult & { outcome: 'redirect' },
    detour?: Detour,
  ): void {
    const { project, scope, enqueue } = this.#parts;
    const knownTarget = redirectOf(project.database, page.id)?.url;
    const steps = (detour?.steps ?? 0) + 1;
    if (!past.stands && url === knownTarget) this.#close(page.id, null);
    else if (steps > MAX_REDIRECTS || scope.erased.has(url))
      this.#doubtOnce(page.id, past, { kind: 'redirect', end: null });
    else {
      const siteId = project.write((writer) => ensureSite(writer, siteOf(url)));
      this.#detours.set(page.id, { url, siteId, status: detour?.status ?? status, steps });
      enqueue(this.toAsk(page));
    }
  }

  #weighFailure(
    page: ReachedPage,
    past: HeldPage,
    { reason, status }: VisitResult & { outcome: 'unread' },
    detour?: Detour,
  ) {
    if (reason === 'gone' || reason === 'refused') this.#doubtOnce(page.id, past, { kind: reason, status });
    else if (detour && !mayPass(reason)) this.#doubtOnce(page.id, past, { kind: 'redirect', end: null });
    else if (reason === 'removed' || reason === 'vetoed') this.#close(page.id, null);
    else this.#leaveUnchecked(page.id, past, reason);
  }

  /** An answer that was believed, and then did not come again, is not waited for a third time. */
  #doubtOnce(pageId: number, past: HeldPage, answer: DoubtedAnswer): void {
    if (believedAnswer(this.#parts.project.database, pageId)) this.#leaveUnchecked(pageId, past, 'notice');
    else this.#doubt(pageId, answer);
  }

  #doubt(pageId: number, answer: DoubtedAnswer): void {
    if (answer.kind === 'page' && answer.signs) this.#doubtedGists.add(answer.gist);
    this.#parts.project.write((writer) => saveDoubt(writer, pageId, answer));
  }

  #dismiss({ doubt, reason, isGone }: JudgedDoubts['dismissed'][number]): void {
    const { project, recorder } = this.#parts;
    const page = pageById(project.database, doubt.pageId) as ReachedPage;
    const failure: PageReason = isGone ? 'gone' : reason === 'login' ? 'refused' : 'unavailable';
    if (isGone || page.state === 'queued')
      recorder.unread(page, failure, 'status' in doubt.answer ? doubt.answer.status : null);
    if (isGone) this.#close(page.id, 'gone');
    else this.#leaveUnchecked(page.id, doubt, reason);
  }

  /** A page that was gone already, or only redirects, is not counted. */
  #leaveUnchecked(pageId: number, { stands }: HeldPage, reason: CheckReason): void {
    this.#close(pageId, stands ? 'unchecked' : null, reason);
  }

  #prove(page: ReachedPage, outcome: CheckOutcome | null): void {
    this.#unprovenSites.delete(page.siteId);
    this.#close(page.id, outcome);
  }

  #close(pageId: number, outcome: CheckOutcome | null, reason?: CheckReason): void {
    this.#parts.project.write((writer) => noteOutcome(writer, pageId, outcome, reason));
  }
}
