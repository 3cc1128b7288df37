import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY_MS } from '../../model/harvest/web-archive.ts';
import { pagesIn } from '../../store/harvest/page-sets.ts';
import { hasSeed } from '../../store/harvest/seeds.ts';
import { hasTrail, isReached, type ReachedPage } from '../../store/harvest/trails.ts';
import { currentVersionIds } from '../../store/pages/current-version.ts';
import type { Project } from '../../store/project.ts';
import { setState } from '../../store/tables/pages.ts';
import { captureKey, rawCaptureAddress } from '../../url/capture.ts';
import { firstAddressFor, type WantedCapture } from '../../visit/memento/capture.ts';
import type { VisitJob, VisitResult } from '../../visit/visitor.ts';
import type { Planner } from '../plan/planner.ts';
import { MAX_REDIRECTS } from '../robots.ts';
import type { Recorder } from '../run/recorder.ts';
import { adoptCapture } from './dated-seeds.ts';
import { HostIndex } from './host-index.ts';
import type { Pasts } from './pasts.ts';

const ADDRESSES_A_TURN = 500;

export interface ArchiveParts {
  project: Project;
  planner: Planner;
  pasts: Pasts;
  recorder: Recorder;
  enqueue(page: ReachedPage): void;
  signal: AbortSignal;
}

/** What a page's turn asks of its web archive: the index of its host, or else the page. */
export interface ArchiveRequest {
  job: Pick<VisitJob, 'url' | 'capture'>;
  index?: HostIndex;
}

/** What the index has told, so that there is nothing to ask. */
export interface Foregone {
  result: VisitResult;
}

const UNASKED = { status: null, waitMs: null };

/** Leads each page of a dated site through its web archive. All that it remembers can be lost. */
export class ArchiveRequests {
  readonly #parts: ArchiveParts;
  readonly #indexes = new Map<string, HostIndex>();
  /** By page address: where the archive has sent the request on to, in order. */
  readonly #redirects = new Map<string, string[]>();

  constructor(parts: ArchiveParts) {
    this.#parts = parts;
  }

  /** Only an archive that the analyst gave may speak for other sites: not one that a page links or redirects to. */
  mayBeCapture({ url, siteId, state, trail }: ReachedPage): boolean {
    if (trail.depth > 0 || state !== 'queued') return false;
    const { project, planner } = this.#parts;
    return url.startsWith(planner.scope.settings.webArchive) || hasSeed(project.database, siteId);
  }

  /** Null for a page that is asked of its own site. */
  nextFor(page: ReachedPage): ArchiveRequest | Foregone | null {
    const { pasts, planner } = this.#parts;
    const past = pasts.ofPage(page);
    if (!past) return null;
    const capture = { ...past, of: page.url, windowMs: planner.scope.settings.captureWindowDays * DAY_MS };
    const sentTo = this.#redirects.get(page.url)?.at(-1);
    if (sentTo) return { job: { url: sentTo, capture } };
    // For the odd profile on another site, the index would cost more than it saves.
    const index = planner.scope.isHome(page.siteId) ? this.#indexOf(capture) : null;
    if (index?.nextAddress) return { job: { url: index.nextAddress }, index };
    const listed = index?.captureOf(page.url);
    if (listed === null) return { result: { outcome: 'unread', reason: 'not-archived', ...UNASKED } };
    if (!listed) return { job: { url: firstAddressFor(capture), capture } };
    if (listed.url !== page.url) return { result: { outcome: 'redirect', url: listed.url, ...UNASKED } };
    return { job: { url: rawCaptureAddress(past.archive.prefix, listed.at, listed.original), capture } };
  }

  /** The index stands in for a sitemap. `body` is null if it could not be had. The page then needs another turn. */
  async receiveIndex(page: ReachedPage, index: HostIndex, body: Uint8Array | null): Promise<void> {
    const { project, planner, recorder, signal } = this.#parts;
    index.receive(body);
    if (index.nextAddress || !planner.scope.readsSitemaps) return;
    const isNew = (url: string) => !hasTrail(project.database, url);
    const { pages } = index;
    for (let at = 0; at < pages.length; at += ADDRESSES_A_TURN) {
      await nextTurn();
      signal.throwIfAborted();
      recorder.named(page, 'link', pages.slice(at, at + ADDRESSES_A_TURN).filter(isNew));
    }
  }

  /** Returns what is left to record: nothing, if the result was the archive's own business. */
  receive(page: ReachedPage, result: VisitResult): VisitResult | null {
    const { project, enqueue } = this.#parts;
    const redirects = this.#redirects.get(page.url) ?? [];
    this.#redirects.delete(page.url);
    if (result.outcome === 'nearest') {
      const { url, status, waitMs } = result;
      if (redirects.length >= MAX_REDIRECTS) return { outcome: 'unread', reason: 'bad-redirect', status, waitMs };
      this.#redirects.set(page.url, [...redirects, url]);
      enqueue(page);
      return null;
    }
    if (result.outcome === 'capture') {
      this.#adopt(page, result);
      return null;
    }
    const isAbsent = result.outcome === 'unread' && result.reason === 'not-archived' && page.state === 'queued';
    if (!isAbsent || !currentVersionIds(project.database, [page.id])[0]) return result;
    // It was read at another date, and nothing has replaced it.
    project.write((writer) => setState(writer, page.id, 'fetched'));
    return null;
  }

  #adopt(seed: ReachedPage, found: VisitResult & { outcome: 'capture' }): void {
    const { project, planner, pasts, enqueue } = this.#parts;
    const sites = project.write((writer) => {
      const changed = adoptCapture(writer, planner, seed, found);
      pasts.reload();
      return JSON.stringify([...changed]);
    });
    for (const page of pagesIn(project.database, 'queuedOnSites', [sites]).filter(isReached)) enqueue(page);
  }

  #indexOf(capture: WantedCapture): HostIndex {
    const key = [capture.archive.prefix, capture.at, captureKey(new URL(capture.of).origin)].join(' ');
    const index = this.#indexes.get(key) ?? new HostIndex(capture);
    this.#indexes.set(key, index);
    return index;
  }
}
