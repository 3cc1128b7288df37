// A redirect back to the same page is a loop only if the next request would be the same as the last.

import QuickLRU from 'quick-lru';
import { leadsBackTo } from '../../store/harvest/page-states.ts';
import { pageById, type ReachedPage } from '../../store/harvest/trails.ts';
import { findPage } from '../../store/pages/pages.ts';
import type { Project } from '../../store/project.ts';
import { clearRedirect } from '../../store/tables/pages.ts';
import type { VisitResult } from '../../visit/visitor.ts';
import type { Planner } from '../plan/planner.ts';

/** One for a cookie, and one for a spelling. */
const MAX_RETURNS = 2;
const MAX_REMEMBERED = 20_000;

type Redirected = VisitResult & { outcome: 'redirect' };

/** What a run remembers of its redirects. A spelling may hold a session, so none is stored. */
export class Redirects {
  readonly #project: Project;
  readonly #planner: Planner;
  readonly #spellings = new QuickLRU<string, string | undefined>({ maxSize: MAX_REMEMBERED });
  readonly #sources = new QuickLRU<string, true>({ maxSize: MAX_REMEMBERED });
  readonly #returns = new QuickLRU<string, number>({ maxSize: MAX_REMEMBERED });

  constructor(project: Project, planner: Planner) {
    this.#project = project;
    this.#planner = planner;
  }

  spellingOf(url: string): string | undefined {
    return this.#spellings.get(url);
  }

  /** True if the page sent Parea back to itself, and is to be asked for again. Otherwise the redirect is to be recorded. */
  note(page: ReachedPage, result: Redirected): boolean {
    const { url, spelling, hasCookie } = result;
    const differs = hasCookie === true || spelling !== this.spellingOf(url);
    this.#spellings.set(url, spelling);
    if (url === page.url) return differs && this.#mayReturnTo(url);
    this.#sources.set(page.url, true);
    // An earlier run's redirect may set a cookie that this one lacks.
    if (differs || !this.#sources.has(url)) this.#reopenLoop(page, url);
    return false;
  }

  /** As when a page sends its first visitor to another that sets a cookie, and sends them back. */
  #reopenLoop(page: ReachedPage, url: string): void {
    const { database } = this.#project;
    const id = findPage(database, url);
    if (id === undefined || !leadsBackTo(database, page.id, id) || !this.#mayReturnTo(url)) return;
    this.#project.write((writer) => {
      clearRedirect(writer, id);
      this.#planner.judge(writer, pageById(writer, id) as ReachedPage);
    });
  }

  #mayReturnTo(url: string): boolean {
    const returns = (this.#returns.get(url) ?? 0) + 1;
    this.#returns.set(url, returns);
    return returns <= MAX_RETURNS;
  }
}
