import { type PageReason, SKIP_REASONS } from '../../model/harvest/page-reasons.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { finderAt } from '../../store/erasure/traces.ts';
import { saveLead } from '../../store/harvest/leads.ts';
import { leadsBackTo, listOfPage } from '../../store/harvest/page-states.ts';
import { noteCheck, noteUnchanged, setDue } from '../../store/harvest/refresh/checks.ts';
import { addSiteLink } from '../../store/harvest/site-links.ts';
import { saveCrawlDelay, saveWait } from '../../store/harvest/site-waits.ts';
import type { ReachedPage, TrailRole } from '../../store/harvest/trails.ts';
import { ensureKnown, ensurePage } from '../../store/pages/pages.ts';
import type { StoredReading } from '../../store/pages/versions.ts';
import type { Project } from '../../store/project.ts';
import { markAsList, setHttpStatus, setRedirect, setState, withdraw } from '../../store/tables/pages.ts';
import { normaliseUrl } from '../../url/normalise.ts';
import { siteOf } from '../../url/site.ts';
import type { VisitResult } from '../../visit/visitor.ts';
import { storePermitted } from '../consent/consent.ts';
import { plainLead, saveLeads } from '../plan/leads.ts';
import type { Planner } from '../plan/planner.ts';
import { MAX_REDIRECTS, type Robots } from '../robots.ts';
import { noteCopy } from '../waste/copies.ts';
import { mayPass } from './retry-policy.ts';

/** Writes down what became of each page. A page and all that it queues are one write, so a kill cannot part them. */
export class Recorder {
  readonly #project: Project;
  readonly #planner: Planner;

  constructor(project: Project, planner: Planner) {
    this.#project = project;
    this.#planner = planner;
  }

  read(page: ReachedPage, { reading, validators, status }: VisitResult & { outcome: 'read' }): StoredReading {
    const { includeOptedOut } = this.#planner.scope.settings;
    const stored = this.#project.write((writer) => {
      noteStatus(writer, page.id, status);
      const stored = storePermitted(writer, this.#project.archive, reading, { imported: false, includeOptedOut });
      noteCheck(writer, page.id, { validators, at: reading.capturedAt, hasChanged: stored.isNew });
      if (stored.isNew) noteCopy(writer, stored, reading);
      const { canonical } = stored.findings;
      if (canonical && canonical !== page.url && siteOf(canonical) === siteOf(page.url)) {
        saveLead(writer, page.id, canonical, plainLead('link'));
      }
      saveLeads(writer, page.id, stored.findings, listOfPage(writer, page.id));
      this.#noteSiteLinks(writer, page.siteId, stored.findings);
      this.#planner.goOnFrom(writer, { ...page, state: 'fetched' });
      return stored;
    });
    this.#project.emit('stored', stored);
    return stored;
  }

  unchanged(page: ReachedPage, at: number): void {
    this.#project.write((writer) => noteUnchanged(writer, page.id, at));
  }

  redirected(page: ReachedPage, url: string, status: number | null): void {
    const objection = this.#project.write((writer): PageReason | null => {
      if (this.#planner.scope.erased.has(url)) return 'vetoed';
      if (page.trail.redirects >= MAX_REDIRECTS) return 'bad-redirect';
      const targetId = ensurePage(writer, url);
      if (leadsBackTo(writer, page.id, targetId)) return 'bad-redirect';
      noteStatus(writer, page.id, status);
      setRedirect(writer, page.id, targetId);
      const list = listOfPage(writer, page.id);
      if (list) markAsList(writer, targetId, list);
      this.#planner.goOnFrom(writer, { ...page, state: 'redirected' });
      return null;
    });
    if (objection) this.unread(page, objection, status);
  }

  /** A page that was fetched before stays so, unless its site now says that it is gone or closed. */
  unread(page: ReachedPage, reason: PageReason, status: number | null = null): void {
    const isSkip = (SKIP_REASONS as readonly PageReason[]).includes(reason);
    this.#project.write((writer) => {
      noteStatus(writer, page.id, status);
      if (page.state === 'fetched' && (isSkip || mayPass(reason))) return;
      if (reason === 'gone') withdraw(writer, page.id, Date.now());
      setState(writer, page.id, isSkip ? 'skipped' : 'failed', reason);
    });
  }

  /** `page` is the one that the rules were fetched for. */
  robots(page: ReachedPage, { crawlDelayMs, sitemaps }: Robots): void {
    const { scope } = this.#planner;
    if (crawlDelayMs) this.#project.write((writer) => saveCrawlDelay(writer, page.siteId, crawlDelayMs));
    if (!scope.readsSitemaps || !scope.isHome(page.siteId) || sitemaps.length === 0) return;
    this.named(page, 'sitemap', sitemaps);
  }

  /** Addresses that a sitemap or robots.txt names. */
  named(page: ReachedPage, role: TrailRole, addresses: string[]): void {
    const urls = addresses.flatMap((address) => normaliseUrl(address, page.url) ?? []);
    const { erased } = this.#planner.scope;
    this.#project.write((writer) => {
      for (const url of urls.filter((one) => erased.isEmpty || !finderAt(erased, one).givesAway(one))) {
        this.#planner.follow(writer, page, saveLead(writer, page.id, url, plainLead(role)));
      }
    });
  }

  sitemapRead(page: ReachedPage, status: number | null): void {
    this.#project.write((writer) => {
      noteStatus(writer, page.id, status);
      setState(writer, page.id, 'sitemap');
    });
  }

  askedToWait(siteId: number, waitMs: number): void {
    this.#project.write((writer) => saveWait(writer, siteId, waitMs, Date.now()));
  }

  #noteSiteLinks(writer: Writer, sourceId: number, { links, leads }: Findings): void {
    for (const targetId of new Set([...links, ...leads].map(({ url }) => ensureKnown(writer, url).siteId))) {
      if (targetId === sourceId || this.#planner.scope.isHome(targetId)) continue;
      addSiteLink(writer, sourceId, targetId);
    }
  }
}

function noteStatus(writer: Writer, pageId: number, status: number | null): void {
  setHttpStatus(writer, pageId, status);
  setDue(writer, pageId, false);
}
