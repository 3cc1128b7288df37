import { type ChildProcess, type ForkOptions, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Served } from './server.ts';

interface Usage {
  cpuSeconds: number;
  megabytes: number;
  peakMegabytes: number;
}

export interface Result extends Usage {
  pagesPerSecond: number;
}

export const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export function nextMessage<Message>(child: ChildProcess): Promise<Message> {
  return new Promise((resolve, reject) => {
    const fail = (code: number) => reject(new Error(`${child.spawnargs.join(' ')} ended early, with code ${code}.`));
    child.once('exit', fail);
    child.once('message', (message) => {
      child.off('exit', fail);
      resolve(message as Message);
    });
  });
}

function ask<Answer>(child: ChildProcess): Promise<Answer> {
  child.send('report');
  return nextMessage(child);
}

export const usageOf = (contender: ChildProcess) => ask<Usage>(contender);

/** Under plain Node, so that no loader of TypeScript counts in its time or memory. */
export function startContender(file: string, args: string[], { execArgv = [], ...options }: ForkOptions = {}) {
  const usage = new URL('contenders/usage.mjs', import.meta.url).href;
  return fork(file, args, { ...options, execArgv: ['--import', usage, ...execArgv] });
}

export async function stop(child: ChildProcess): Promise<void> {
  if (!child.connected) return;
  child.disconnect();
  child.kill();
  await once(child, 'exit');
}

/** The served pages, and the clock that every contender is timed by. */
export class Course {
  readonly pages: number;
  readonly seeds: string[];
  readonly #server: ChildProcess;

  static async open(pages: number, hosts: number): Promise<Course> {
    const server = fork(pathOf('server.ts'), [String(pages), String(hosts)]);
    return new Course(pages, await nextMessage(server), server);
  }

  private constructor(pages: number, seeds: string[], server: ChildProcess) {
    this.pages = pages;
    this.seeds = seeds;
    this.#server = server;
  }

  /** Call it as soon as a contender is done. Its time began with its first request. */
  async finish(contender: ChildProcess, pagesRead: number, { mayStopShort = false } = {}): Promise<Result> {
    const endedAt = Date.now();
    const usage = await usageOf(contender);
    const { firstRequestAt, requests, distinctPages } = await ask<Served>(this.#server);
    if (!mayStopShort && [requests, distinctPages, pagesRead].some((count) => count !== this.pages)) {
      throw new Error(
        `Of ${this.pages} pages, ${distinctPages} were served in ${requests} requests, and ${pagesRead} read.`,
      );
    }
    return { pagesPerSecond: (1_000 * pagesRead) / (endedAt - firstRequestAt), ...usage };
  }

  close(): Promise<void> {
    return stop(this.#server);
  }
}
