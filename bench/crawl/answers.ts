/** Times what the screens ask for while a crawl runs. */
import { watch } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Api } from '../../core/api/router.ts';
import { rankedWords } from '../../scripts/lexicon/sources.ts';

const PAUSE_MS = 300;
/** As a person would, it asks less often when answers are slow. */
const PAUSE_PER_WAIT = 3;
const INDEX_PAUSE_MS = 10_000;
/** A snapshot's file appears a moment after the answer that it held up. */
const SNAPSHOT_SLACK_MS = 100;

export class Answers {
  readonly #words = rankedWords('greek');
  readonly #calls: { name: string; startedAt: number; endedAt: number }[] = [];
  readonly #snapshotsAt: number[] = [];
  readonly #leastPauseMs: number;

  constructor(leastPauseMs = PAUSE_MS) {
    this.#leastPauseMs = leastPauseMs;
  }

  async ask(api: Api, folder: string, signal: AbortSignal): Promise<void> {
    watch(folder, { signal }, (event, file) => {
      if (event === 'rename' && file?.endsWith('.sqlite.part')) this.#snapshotsAt.push(performance.now());
    });
    let pauseMs = this.#leastPauseMs;
    for (let round = 0; !signal.aborted; round++) {
      const questions = {
        status: () => api.harvest.status(),
        people: () => api.people.rows({ listing: {}, offset: 0, limit: 100 }),
        search: () => api.search.find({ text: this.#words[100 + 7 * round] ?? '' }),
      };
      for (const [name, question] of Object.entries(questions)) {
        await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
        const startedAt = performance.now();
        await question();
        const endedAt = performance.now();
        this.#calls.push({ name, startedAt, endedAt });
        pauseMs = Math.max(this.#leastPauseMs, PAUSE_PER_WAIT * (endedAt - startedAt));
      }
    }
    // Closing does not wait for pages that the index fell behind with.
    while ((await api.search.find({ text: '' })).waiting > 0) await sleep(Math.min(pauseMs, INDEX_PAUSE_MS));
  }

  /** In milliseconds. */
  get table() {
    const rows = [...new Set(this.#calls.map(({ name }) => name))].map((name) => {
      const calls = this.#calls.filter((call) => call.name === name);
      const apart = calls.filter(({ startedAt, endedAt }) =>
        this.#snapshotsAt.every((at) => at < startedAt || at > endedAt + SNAPSHOT_SLACK_MS),
      );
      const quantile = (some: typeof calls, share: number) => {
        const times = some.map(({ startedAt, endedAt }) => Math.round(endedAt - startedAt)).sort((a, b) => a - b);
        return times[Math.ceil(share * times.length) - 1];
      };
      const times = { median: quantile(apart, 0.5), '95%': quantile(apart, 0.95), slowest: quantile(apart, 1) };
      return [name, { calls: calls.length, ...times, 'slowest, with snapshots': quantile(calls, 1) }];
    });
    return Object.fromEntries(rows);
  }
}
