import type { JSHandle, Page } from 'playwright-core';
import { steadyNow } from '../model/clock.ts';
import { MAX_BODY_BYTES } from '../visit/http/fetcher.ts';
import type { Control } from './controls.ts';
import { createProbe, type Look, type Probe } from './probe.ts';
import type { Traffic } from './traffic.ts';

/** A page has settled when it has shown and asked for nothing new through so many looks. */
const QUIET_LOOKS = {
  usual: 3,
  /** It shows little, or has been scrolled and may be holding back its request. */
  wary: 10,
  /** It is blank, says that it is loading, or has yet to answer a press. */
  patient: 25,
} as const;
const LOOK_EVERY_MS = 100;
/** A page that keeps changing without a request is an animation. */
const MAX_RESTLESS_LOOKS = 40;
const MAX_BLANK_CHARS = 30;

export function isBlank({ chars }: Look): boolean {
  return chars <= MAX_BLANK_CHARS;
}

export interface OpenPageParts {
  page: Page;
  traffic: Traffic;
  /** For one answer from the page. */
  maxHangMs: number;
  /** For the whole drawing, the waits for its hosts included. */
  maxDrawingMs: number;
}

/** A page in the browser. Every method rejects if the page has hung or crashed. */
export class OpenPage {
  readonly #parts: OpenPageParts;
  readonly #deadline: number;
  #probe: JSHandle<Probe> | undefined;

  constructor(parts: OpenPageParts) {
    this.#parts = parts;
    this.#deadline = steadyNow() + parts.maxDrawingMs;
  }

  get isOutOfTime(): boolean {
    return steadyNow() >= this.#deadline;
  }

  async open(url: string): Promise<void> {
    const { page } = this.#parts;
    await this.#inTime(() => page.goto(url, { waitUntil: 'commit', timeout: 0 }));
    this.#probe = await this.#inTime(() => page.evaluateHandle(createProbe));
  }

  /** `waitOf` says of a look how likely the page is to show more. */
  async settle(waitOf: (look: Look) => keyof typeof QUIET_LOOKS): Promise<Look> {
    const { traffic } = this.#parts;
    let [quiet, sinceRequest, seen, requests] = [0, 0, -1, -1];
    for (;;) {
      await within(this.#deadline - steadyNow(), traffic.idle());
      const look = await this.#call('look', LOOK_EVERY_MS);
      sinceRequest = traffic.count === requests && traffic.isIdle ? sinceRequest + 1 : 0;
      quiet = look.seen === seen && sinceRequest > 0 ? quiet + 1 : 0;
      [seen, requests] = [look.seen, traffic.count];
      const isQuiet = quiet >= QUIET_LOOKS[traffic.leftFor ? 'usual' : waitOf(look)];
      if (isQuiet || sinceRequest >= MAX_RESTLESS_LOOKS || this.isOutOfTime) return look;
    }
  }

  scroll(): Promise<boolean> {
    return this.#call('scroll');
  }

  nudge(): Promise<void> {
    return this.#call('nudge');
  }

  controls(): Promise<Control[]> {
    return this.#call('controls');
  }

  press({ id }: Control): Promise<void> {
    return this.#call('press', id);
  }

  forgetRows(): Promise<void> {
    return this.#call('forgetRows');
  }

  /** Null if it is too large. */
  async html(withLostRows: boolean): Promise<Buffer | null> {
    const html = await this.#call('html', MAX_BODY_BYTES, withLostRows);
    const body = typeof html === 'string' ? Buffer.from(html) : null;
    return body && body.length <= MAX_BODY_BYTES ? body : null;
  }

  #call<Name extends keyof Probe>(name: Name, ...args: Parameters<Probe[Name]>) {
    const probe = this.#probe as JSHandle<Probe>;
    const call = () =>
      probe.evaluate((own, [key, given]) => Reflect.apply(own[key], own, given), [name, args] as [
        keyof Probe,
        unknown[],
      ]);
    return this.#inTime(call) as Promise<Awaited<ReturnType<Probe[Name]>>>;
  }

  /** A page that waits for a request of its own has not hung. */
  async #inTime<Result>(action: () => Promise<Result>): Promise<Result> {
    const { traffic, maxHangMs } = this.#parts;
    const answer = action().then((value) => ({ value }));
    for (;;) {
      const requests = traffic.count;
      const wasIdle = traffic.isIdle;
      const answered = await within(maxHangMs, answer);
      if (answered) return answered.value;
      if ((wasIdle && traffic.count === requests) || this.isOutOfTime) throw new Error('The page has hung.');
    }
  }
}

/** Undefined if the time passed first. */
function within<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  let timer: NodeJS.Timeout;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), Math.max(0, ms));
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
