// A seed that was typed without a scheme moves to http if its robots.txt answers there and not over https. A site that
// is merely down answers neither, and so stays as it is for the next run.

import type { Reader } from '../../store/database.ts';
import { isBareSeed } from '../../store/harvest/bare-seeds.ts';
import { MAY_LACK_HTTPS, overHttp } from '../../url/bare-host.ts';
import type { VisitResult } from '../../visit/visitor.ts';
import type { RobotsRequest } from './host-queue.ts';

export class HttpFallback {
  readonly #database: Reader;
  /** Each trial over http, and the request that it stands in for. */
  readonly #trials = new WeakMap<RobotsRequest, RobotsRequest>();
  readonly #tried = new WeakSet<RobotsRequest>();

  constructor(database: Reader) {
    this.#database = database;
  }

  /** The request to send in place of one that failed: its trial over http or, after that, the first again. */
  insteadOf(request: RobotsRequest, result: VisitResult): RobotsRequest | null {
    const first = this.#trials.get(request);
    if (first)
      return result.status === null || (result.outcome === 'redirect' && result.url === first.url) ? first : null;
    const isUnanswered =
      result.outcome === 'unread' && result.status === null && MAY_LACK_HTTPS.includes(result.reason);
    if (!isUnanswered || request.redirects > 0 || this.#tried.has(request)) return null;
    const [url, pageUrl] = [overHttp(request.url), overHttp(request.page.url)];
    if (!url || !pageUrl || !isBareSeed(this.#database, request.page)) return null;
    const trial = { ...request, url, page: { ...request.page, url: pageUrl } };
    this.#tried.add(request);
    this.#trials.set(trial, request);
    return trial;
  }

  /** For an request that was answered: the seed that is to move to its page's address, if it was a trial. */
  takeMoved(request: RobotsRequest): RobotsRequest['page'] | undefined {
    const first = this.#trials.get(request);
    this.#trials.delete(request);
    return first?.page;
  }
}
