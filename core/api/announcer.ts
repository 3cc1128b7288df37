import type { Announcement } from '../model/announcement.ts';

/** Tells listeners what changed. A slow listener gets each pending announcement once, and misses none. */
export class Announcer {
  readonly #listeners = new Set<(announcement: Announcement) => void>();

  announce(announcement: Announcement): void {
    for (const listener of this.#listeners) listener(announcement);
  }

  /** Returns the function that stops listening. */
  listen(listener: (announcement: Announcement) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Begins with `opening`, so that a listener who then queries knows that it will miss nothing. */
  async *stream(opening: Announcement, signal?: AbortSignal): AsyncGenerator<Announcement> {
    const pending = new Set([opening]);
    let wake = () => {};
    const stop = this.listen((announcement) => {
      pending.add(announcement);
      wake();
    });
    signal?.addEventListener('abort', () => wake(), { once: true });
    try {
      while (!signal?.aborted) {
        const [next] = pending;
        if (next) {
          pending.delete(next);
          yield next;
        } else {
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        }
      }
    } finally {
      stop();
    }
  }
}
