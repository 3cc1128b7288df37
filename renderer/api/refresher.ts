import type { Query, QueryClient } from '@tanstack/react-query';
import type { Topic } from '../../core/model/announcement.ts';

/** A crawl announces these ten times a second. The other topics follow something that the analyst did. */
const STREAMING: Topic[] = ['data', 'harvest'];
const MIN_REST_MS = 500;
/** An answer's time also counts a wait for other work, or for a computer that slept. */
const MAX_REST_MS = 10_000;
/** A query rests this many times as long as it took, which leaves most of the engine's time to the crawl. */
const REST_FACTOR = 4;

const TOPICS_BY_SUBJECT = new Map<unknown, Topic[]>([
  ['app', ['preferences']],
  ['projects', ['project']],
  ['decisions', ['decisions']],
  ['cluster', ['harvest', 'preferences']],
  ['harvest', ['harvest', 'data', 'decisions']],
]);

/** The router's name for the file that holds the query's operation. */
export function subjectOf({ queryKey: [path] }: Query): unknown {
  return Array.isArray(path) ? path[0] : path;
}

function topicsOf(query: Query): Topic[] {
  return query.meta?.refreshOn ?? TOPICS_BY_SUBJECT.get(subjectOf(query)) ?? ['data', 'decisions'];
}

interface Turn {
  isDue: boolean;
  isUrgent: boolean;
  wake?: () => void;
}

/** Runs queries again as their topics change, each at its own pace. One that is under way always finishes. */
export class Refresher {
  readonly #client: QueryClient;
  readonly #turns = new Map<Query, Turn>();

  constructor(client: QueryClient) {
    this.#client = client;
  }

  changed(topic: Topic): void {
    for (const query of this.#client.getQueryCache().getAll()) {
      if (topicsOf(query).includes(topic)) this.#request(query, !STREAMING.includes(topic));
    }
  }

  #request(query: Query, isUrgent: boolean): void {
    const turn = this.#turns.get(query);
    if (!turn) {
      void this.#keepFresh(query, { isDue: true, isUrgent });
      return;
    }
    turn.isDue = true;
    turn.isUrgent ||= isUrgent;
    if (isUrgent) turn.wake?.();
  }

  async #keepFresh(query: Query, turn: Turn): Promise<void> {
    this.#turns.set(query, turn);
    while (turn.isDue) {
      // An answer that is on its way may be older than the change.
      if (query.state.fetchStatus === 'fetching') await query.promise?.catch(() => undefined);
      turn.isDue = false;
      turn.isUrgent = false;
      const startedAt = Date.now();
      // A query that no visible screen shows is only marked, and runs when its screen returns.
      await this.#client.invalidateQueries({ predicate: (other) => other === query }, { cancelRefetch: false });
      if (turn.isUrgent) continue;
      const restMs = Math.min(MAX_REST_MS, REST_FACTOR * (Date.now() - startedAt));
      await new Promise<void>((resolve) => {
        turn.wake = resolve;
        setTimeout(resolve, Math.max(MIN_REST_MS, restMs));
      });
    }
    this.#turns.delete(query);
  }
}
