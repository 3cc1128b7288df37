import { STATUS_CODES } from 'node:http';
import { Dispatcher } from 'undici';
import { respond } from './respond.ts';

/** undici takes headers as an object, as pairs, or as one flat list of names and values. */
function headersByName(headers: Dispatcher.DispatchOptions['headers']): Record<string, string> {
  const flat = !headers ? [] : (Symbol.iterator in headers ? [...headers] : Object.entries(headers)).flat();
  return Object.fromEntries(
    flat.flatMap((name, index) => (index % 2 === 0 ? [[String(name).toLowerCase(), String(flat[index + 1])]] : [])),
  );
}

function hostNotFound(hostname: string): Error {
  const details = { code: 'ENOTFOUND', syscall: 'getaddrinfo', hostname };
  return Object.assign(new Error(`getaddrinfo ENOTFOUND ${hostname}`), details);
}

/** One request and its answer. The body is a single chunk, so pausing only holds back that chunk or the end. */
class Exchange implements Dispatcher.DispatchController {
  aborted = false;
  paused = false;
  reason: Error | null = null;
  readonly #handler: Dispatcher.DispatchHandler;
  #steps: (() => void)[] = [];
  #isOver = false;

  constructor(handler: Dispatcher.DispatchHandler) {
    this.#handler = handler;
  }

  start({ origin, path, method, headers }: Dispatcher.DispatchOptions): void {
    this.#steps = [
      () => this.#handler.onRequestStart?.(this, undefined),
      () => {
        const site = new URL(origin ?? '');
        const answer = respond(site.origin + path, headersByName(headers));
        if (!answer) throw hostNotFound(site.hostname);
        const { status, body } = answer;
        if (method !== 'HEAD' && body.length > 0) this.#steps.unshift(() => this.#handler.onResponseData?.(this, body));
        const responseHeaders = { ...answer.headers, 'content-length': String(body.length) };
        this.#handler.onResponseStart?.(this, status, responseHeaders, STATUS_CODES[status]);
      },
      () => {
        this.#isOver = true;
        this.#handler.onResponseEnd?.(this, {});
      },
    ];
    this.resume();
  }

  pause(): void {
    this.paused = true;
  }

  resume(): void {
    this.paused = false;
    // A turn of the event loop, as a socket would take, so that a crawl cannot starve timers and messages.
    setImmediate(() => {
      try {
        while (!this.paused && this.#steps.length > 0) this.#steps.shift()?.();
      } catch (error) {
        this.abort(error instanceof Error ? error : new Error(String(error)));
      }
    });
  }

  abort(reason: Error): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#steps = [];
    this.aborted = true;
    this.reason = reason;
    this.#handler.onResponseError?.(this, reason);
  }
}

class SampleDispatcher extends Dispatcher {
  override dispatch(options: Dispatcher.DispatchOptions, handler: Dispatcher.DispatchHandler): boolean {
    new Exchange(handler).start(options);
    return true;
  }

  // There is no connection to end.
  override async close(): Promise<void> {}
  override async destroy(): Promise<void> {}
}

/** Answers from memory, with no socket and no DNS. undici's MockAgent would remember every request. */
export function sampleDispatcher(): Dispatcher {
  // Composing makes undici translate the older handlers of `request` and `fetch` into the ones used above.
  return new SampleDispatcher().compose((dispatch) => dispatch);
}
