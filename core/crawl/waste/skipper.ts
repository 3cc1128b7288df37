import { z } from 'zod';
import type { PageReason } from '../../model/harvest/page-reasons.ts';
import type { Yield } from '../../model/harvest/skipping.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { isReached, pageById, type ReachedPage } from '../../store/harvest/trails.ts';
import { saveYield } from '../../store/harvest/yields.ts';
import { hasAccount } from '../../store/pages/accounts.ts';
import { lastPageId } from '../../store/pages/pages.ts';
import type { StoredReading } from '../../store/pages/versions.ts';
import type { Project } from '../../store/project.ts';
import { Setting } from '../../store/settings.ts';
import type { Kind, KindStanding } from './kind.ts';
import { KindRecords } from './kind-records.ts';
import { drawSample, isOccasionalSample, sampleSize } from './samples.ts';
import { SkippedKinds } from './skipped-kinds.ts';
import { yieldOfLinks, yieldOfPage } from './yield.ts';

/** The id of the newest page when the skipped ones were last sampled to the end. */
const sampledUpTo = new Setting('sampled-up-to', z.number().default(0));

export interface SkipperHooks {
  isQueued(pageId: number): boolean;
  /** Queues or skips a page anew, which asks `objectionTo`. */
  judge(writer: Writer, page: ReachedPage): void;
}

/** Learns which kinds of address bring nothing new, skips them but for samples, and takes them up again when one does. */
export class Skipper {
  readonly #project: Project;
  readonly #hooks: SkipperHooks;
  readonly #takesAll: boolean;
  readonly #records: KindRecords;
  readonly #shown: SkippedKinds;
  /** The kinds whose queued pages have been skipped. */
  readonly #swept = new Set<Kind>();
  /** A kind's queued pages are moved once for each standing, so that one on the edge costs little. */
  readonly #ranked = new Map<Kind, Set<KindStanding | null>>();
  readonly #drawnIds = new Set<number>();
  readonly #sampledUpTo = new Map<Kind, number>();
  #linkedIds: number[] = [];

  constructor(project: Project, takesAll: boolean, hooks: SkipperHooks) {
    this.#project = project;
    this.#hooks = hooks;
    this.#takesAll = takesAll;
    this.#records = new KindRecords(project.database);
    this.#shown = new SkippedKinds(project.database);
  }

  load(signal: AbortSignal): Promise<void> {
    return this.#records.load(signal);
  }

  standingOf(pageId: number): KindStanding | null {
    return this.#records.kinds.of(pageId)?.standing ?? null;
  }

  /** Hears of every page that is about to be queued. */
  objectionTo(writer: Writer, page: ReachedPage): 'nothing-new' | null {
    const { kinds, skippedIds } = this.#records;
    if (!kinds.has(page.id)) {
      this.#records.add(page);
      this.#linkedIds.push(page.id);
    }
    const kind = kinds.of(page.id) as Kind;
    if (!kind.isBarren || this.#isNeeded(writer, page)) {
      skippedIds.delete(page.id);
      return null;
    }
    skippedIds.add(page.id);
    this.#shown.add(writer, kind, page.id);
    return 'nothing-new';
  }

  /** Runs `record`, which stores the page, and learns from what that brought. */
  weighPage(page: ReachedPage, record: () => StoredReading): StoredReading {
    this.#linkedIds = [];
    const stored = record();
    this.#weigh(page, (writer, linked) => yieldOfPage(writer, page, stored, linked));
    return stored;
  }

  weighRedirect(page: ReachedPage, record: () => void): void {
    this.#linkedIds = [];
    record();
    this.#weigh(page, (_, linked) => yieldOfLinks(linked) ?? 'redirect');
  }

  /** Only a refusal tells: among dead links the living ones still matter. */
  weighFailure(page: ReachedPage, reason: PageReason): void {
    this.#linkedIds = [];
    if (reason === 'refused') this.#weigh(page, () => 'login');
  }

  /** For when nothing else is left. False if no skipped page is in doubt any more. */
  queueSamples(): boolean {
    const { kinds, skippedIds, deadEndIds } = this.#records;
    if (skippedIds.size === 0) return false;
    return this.#project.write((writer) => {
      const newestId = lastPageId(writer);
      const before = sampledUpTo.read(writer);
      let drawn = 0;
      for (const [kind, pageIds] of kinds.sort(skippedIds)) {
        const upTo = this.#sampledUpTo.get(kind) ?? before;
        // Each page of a calendar gives one more, so those call for no sample of their own.
        const unsampled = pageIds.filter((id) => id > upTo && !deadEndIds.has(id));
        const size = kind.isBarren ? sampleSize(writer, kind, pageIds.length, unsampled.length) : Infinity;
        const sample = drawSample(writer, size <= unsampled.length ? unsampled : pageIds, size);
        if (kind.isBarren) for (const id of sample) this.#drawnIds.add(id);
        this.#sampledUpTo.set(kind, newestId);
        this.#judgeAgain(writer, sample);
        drawn += sample.length;
      }
      if (drawn === 0 && newestId !== before) sampledUpTo.write(writer, newestId);
      return drawn > 0;
    });
  }

  /** Nothing is skipped until a site has shown where its people are, and then only what plain links lead to. */
  #isNeeded(writer: Writer, { id, url, siteId, trail }: ReachedPage): boolean {
    if (this.#takesAll || trail.role !== 'link' || trail.depth === 0 || !this.#records.hasPeople(siteId)) return true;
    if (isOccasionalSample(id) || this.#drawnIds.has(id)) return true;
    if (this.#records.kinds.allOf(id).some((kind) => this.#shown.isTaken(kind))) return true;
    return hasAccount(writer, url);
  }

  #weigh(page: ReachedPage, yieldOf: (writer: Writer, linked: Kind[]) => Yield | null): void {
    if (page.state !== 'queued') return;
    const { kinds } = this.#records;
    const linked = [...kinds.sort(this.#linkedIds).keys()].filter((kind) => kind !== kinds.of(page.id));
    this.#project.write((writer) => {
      const brought = yieldOf(writer, linked);
      if (brought) this.#note(writer, page, brought);
    });
  }

  #note(writer: Writer, page: ReachedPage, brought: Yield): void {
    const { kinds, skippedIds } = this.#records;
    const kind = kinds.of(page.id);
    if (!kind) return;
    const wasBarren = kind.isBarren;
    saveYield(writer, page.id, brought);
    this.#records.note(page, brought, this.#linkedIds);
    this.#rank(writer, kind);
    const ofParent = kinds.of(page.trail.parentId ?? 0);
    if (ofParent) this.#rank(writer, ofParent);
    if (kind.isBarren) {
      this.#shown.update(writer, kind);
      if (this.#swept.has(kind) || !this.#records.hasPeople(page.siteId)) return;
      this.#swept.add(kind);
      this.#judgeAgain(writer, this.#queuedOf(kind));
    } else if (wasBarren) {
      this.#swept.delete(kind);
      this.#sampledUpTo.set(kind, 0);
      this.#judgeAgain(
        writer,
        kinds.pagesOf(kind).filter((id) => skippedIds.has(id)),
      );
    }
  }

  #rank(writer: Writer, kind: Kind): void {
    const ranked = this.#ranked.get(kind) ?? new Set();
    if (ranked.has(kind.standing) || (kind.standing === null && ranked.size === 0)) return;
    this.#ranked.set(kind, ranked.add(kind.standing));
    this.#judgeAgain(writer, this.#queuedOf(kind));
  }

  #queuedOf(kind: Kind): number[] {
    return this.#records.kinds.pagesOf(kind).filter((id) => this.#hooks.isQueued(id));
  }

  #judgeAgain(writer: Writer, pageIds: number[]): void {
    for (const id of pageIds) {
      const page = pageById(writer, id);
      this.#records.skippedIds.delete(id);
      if (isReached(page) && (page.state === 'queued' || page.reason === 'nothing-new'))
        this.#hooks.judge(writer, page);
    }
  }
}
