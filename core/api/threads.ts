import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { type LexiconRoom, roomForLexicon } from '../greek/lexicon/files.ts';
import { Problem, type ProblemDetails } from '../model/problem.ts';
import { MAX_READING_MS } from '../visit/reading/reading-queue.ts';
import type { Runtime } from './host.ts';
import type { Tasks } from './tasks.ts';

export interface TaskCall {
  name: keyof Tasks;
  input: unknown;
}

/** An error loses its class and fields between threads, so a problem travels as data. */
type TaskOutcome = { output: unknown } | { problem: [code: string, message: string, details: ProblemDetails] };

const MAX_THREADS = 8;
const IDLE_THREAD_MS = 30_000;
/** The threads share the first, and each has at least the second. With more room, more pages' trees die young. */
const YOUNG_HEAP_MB = { shared: 96, least: 24 };
/** Under a limit of 2 GB, V8 lets far less garbage pile up between collections. */
const OLD_HEAP_MB = 1_024;

/**
 * Piscina emits the answer of a task that was aborted meanwhile as an error, and so the end of an idle thread, which it
 * replaces. Unheard, either would end the process. A task's own error rejects its promise.
 */
function belongsToNoTask(): void {}

/** The thread's side of `Threads.run`. */
export async function performTask(tasks: Partial<Tasks>, { name, input }: TaskCall): Promise<TaskOutcome> {
  try {
    return { output: await (tasks[name] as (input: unknown) => unknown)(input) };
  } catch (error) {
    if (error instanceof Problem) return { problem: [error.code, error.message, error.details] };
    throw error;
  }
}

export class Threads {
  /** One core is left to the engine's own thread, which stores what the others read. */
  readonly spareCores = Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1));
  /** At least two, so that one long task does not hold up every other. */
  readonly count = Math.max(2, this.spareCores);
  /** Shared by a crawl and the rereading beside it. More would only wait for a core, each with a heap of its own. */
  readonly onSpareCore = pLimit(this.spareCores);
  readonly lexiconRoom: LexiconRoom;
  readonly #runtime: Runtime;
  #pool: Piscina<TaskCall, TaskOutcome> | undefined;
  #localTasks: Promise<Tasks> | undefined;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.lexiconRoom = roomForLexicon(runtime.lexiconFolder);
  }

  /** Aborting ends the task's thread, so it stops even a task that never yields. */
  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const outcome = await this.#dispatch({ name, input }, signal);
    if ('problem' in outcome) throw new Problem(...outcome.problem);
    return outcome.output as Awaited<ReturnType<Tasks[Name]>>;
  }

  /** For a task that reads a page, which gets as long as it would in a crawl. */
  async runInTime<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), MAX_READING_MS);
    try {
      return await this.run(name, input, signal ? AbortSignal.any([signal, overdue.signal]) : overdue.signal);
    } catch (error) {
      if (!overdue.signal.aborted) throw error;
      const seconds = MAX_READING_MS / 1000;
      throw new Problem('too-slow', `Reading the page took more than ${seconds} seconds, and was stopped.`, {
        seconds,
      });
    } finally {
      clearTimeout(timer);
    }
  }

  /** A task as a plain function, for the parts that know nothing of threads. */
  task<Name extends keyof Tasks>(name: Name, signal?: AbortSignal) {
    return (input: Parameters<Tasks[Name]>[0]) => this.run(name, input, signal);
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }

  async #dispatch(call: TaskCall, signal?: AbortSignal): Promise<TaskOutcome> {
    const runtime = this.#runtime;
    if (runtime.threadFile === null) {
      // Imported on use, so that a host with threads does not load every parser twice.
      this.#localTasks ??= import('./tasks.ts').then(({ createTasks }) => createTasks(runtime));
      return performTask(await this.#localTasks, call);
    }
    this.#pool ??= new Piscina({
      filename: runtime.threadFile,
      workerData: { ...runtime, lexiconRoom: this.lexiconRoom },
      minThreads: 0,
      maxThreads: this.count,
      idleTimeout: IDLE_THREAD_MS,
      resourceLimits: {
        maxYoungGenerationSizeMb: Math.max(YOUNG_HEAP_MB.least, YOUNG_HEAP_MB.shared / this.count),
        maxOldGenerationSizeMb: OLD_HEAP_MB,
      },
    }).on('error', belongsToNoTask);
    return this.#pool.run(call, { signal });
  }
}
