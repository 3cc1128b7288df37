// After Mercator (Heydon and Najork): a queue for each host, and a heap of hosts by the time of their next request.
// Each queue is itself a heap, since with few hosts Mercator's shared front queues drain at once and lose their order.

import FlatQueue from 'flatqueue';
import { WANTED } from '../strategies/strategy.ts';
import { type Delays, HostQueue, type Pace, type RobotsRequest } from './host-queue.ts';
import { Workload } from './workload.ts';

export interface QueuedPage {
  pageId: number;
  host: HostQueue;
  /** Higher goes first. */
  priority: number;
  isCollection: boolean;
}

export type NextRequest = QueuedPage | { host: HostQueue; robotsRequest: RobotsRequest };

/** A heap in which adding an item again moves it. The old place is dropped when it comes to the top. */
class HostHeap {
  readonly #heap = new FlatQueue<HostQueue>();
  readonly #keys = new Map<HostQueue, number>();

  set(host: HostQueue, key: number): void {
    if (this.#keys.get(host) === key) return;
    this.#keys.set(host, key);
    this.#heap.push(host, key);
  }

  delete(host: HostQueue): void {
    this.#keys.delete(host);
  }

  /** Infinity when empty. */
  get least(): number {
    for (let top = this.#heap.peek(); top && this.#keys.get(top) !== this.#heap.peekValue(); top = this.#heap.peek()) {
      this.#heap.pop();
    }
    return this.#heap.peekValue() ?? Infinity;
  }

  popUpTo(key: number): HostQueue | undefined {
    const host = this.least <= key ? this.#heap.pop() : undefined;
    if (host) this.#keys.delete(host);
    return host;
  }
}

/** Holds only ids and priorities; the database holds the rest. Every operation is a few steps in a heap. */
export class Frontier {
  readonly hosts = new Map<string, HostQueue>();
  readonly workload: Workload;
  readonly #delays: Delays;
  readonly #paceOf: (name: string, siteId: number) => Pace;
  readonly #entries = new Map<number, QueuedPage>();
  readonly #byTime = new HostHeap();
  readonly #readyByPriority = new HostHeap();
  readonly #postponed = new FlatQueue<QueuedPage>();
  #wanted = 0;

  constructor(delays: Delays, paceOf: (name: string, siteId: number) => Pace) {
    this.#delays = delays;
    this.#paceOf = paceOf;
    this.workload = new Workload(delays.collectionDelayMs);
  }

  get size(): number {
    return this.#entries.size + this.#postponed.length;
  }

  /** How many queued pages have a priority of `WANTED` or more. */
  get wanted(): number {
    return this.#wanted;
  }

  /** When a host or a postponed page next comes due; Infinity if none will. */
  get nextAt(): number {
    return Math.min(this.#byTime.least, this.#postponed.peekValue() ?? Infinity);
  }

  hostOf(url: string, siteId: number): HostQueue {
    const name = url.split('/', 3)[2] ?? '';
    const host = this.hosts.get(name) ?? new HostQueue(siteId, this.#paceOf(name, siteId), this.#delays);
    this.hosts.set(name, host);
    return host;
  }

  entryOf(pageId: number): QueuedPage | undefined {
    return this.#entries.get(pageId);
  }

  /** Adding a page again moves it. */
  add(entry: QueuedPage): void {
    const { pageId, host, priority, isCollection } = entry;
    const known = this.#entries.get(pageId);
    if (known?.priority === priority && known.isCollection === isCollection) return;
    if (known) this.#forget(known);
    this.#entries.set(pageId, entry);
    this.workload.count(entry, 1);
    this.#wanted += Number(priority >= WANTED);
    (isCollection ? host.collections : host.pages).push(pageId, -priority);
    this.schedule(host);
  }

  remove(pageId: number): void {
    const entry = this.#entries.get(pageId);
    if (!entry) return;
    this.#forget(entry);
    this.schedule(entry.host);
  }

  addAt(time: number, entry: QueuedPage): void {
    this.#postponed.push(entry, time);
  }

  /** To be called after any change to a host. */
  schedule(host: HostQueue): void {
    const { readyAt } = host;
    this.#readyByPriority.delete(host);
    if (readyAt === null) this.#byTime.delete(host);
    else this.#byTime.set(host, readyAt);
  }

  /** The best thing to do now, of at least some priority. Its host is busy until it is released. */
  take(now: number, leastPriority = -Number.MAX_VALUE): NextRequest | null {
    while ((this.#postponed.peekValue() ?? Infinity) <= now) this.add(this.#postponed.pop() as QueuedPage);
    for (let host = this.#byTime.popUpTo(now); host; host = this.#byTime.popUpTo(now)) this.#makeReady(host, now);
    const host = this.#readyByPriority.popUpTo(-leastPriority);
    if (!host) return null;
    host.isBusy = true;
    const robotsRequest = host.robotsRequests.shift();
    if (robotsRequest) return { host, robotsRequest };
    const entry = this.#entries.get(host.bestQueue(now).pop() as number) as QueuedPage;
    this.#forget(entry);
    return entry;
  }

  release(host: HostQueue): void {
    host.isBusy = false;
    this.schedule(host);
  }

  #makeReady(host: HostQueue, now: number): void {
    for (const queue of [host.pages, host.collections]) {
      for (let pageId = queue.peek(); pageId !== undefined; pageId = queue.peek()) {
        const entry = this.#entries.get(pageId);
        const isCurrent = entry && -entry.priority === queue.peekValue();
        if (isCurrent && entry.isCollection === (queue === host.collections)) break;
        queue.pop();
      }
    }
    if ((host.readyAt ?? Infinity) > now) this.schedule(host);
    else
      this.#readyByPriority.set(
        host,
        host.robotsRequests.length > 0 ? -Infinity : (host.bestQueue(now).peekValue() ?? 0),
      );
  }

  #forget(entry: QueuedPage): void {
    this.#entries.delete(entry.pageId);
    this.workload.count(entry, -1);
    this.#wanted -= Number(entry.priority >= WANTED);
  }
}
