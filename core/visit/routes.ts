import type { LookupFunction } from 'node:net';
import { getProxyForUrl } from 'proxy-from-env';
import { Agent, type Dispatcher, ProxyAgent } from 'undici';
import { codeOf } from '../model/problem.ts';
import { guardedLookup, isPrivateHost, PRIVATE_ADDRESS } from './guard.ts';

const CONNECT_TIMEOUT_MS = 15_000;

export interface RouteOptions {
  /** Answers every request in place of the network, as the sample's does. */
  dispatcher?: Dispatcher;
  /** Stands in for the system's resolver. */
  lookup?: LookupFunction;
}

/** The way to each address: direct or through the environment's proxy, with one connection a host. */
export class Routes {
  readonly #options: RouteOptions;
  readonly #guardedLookup: LookupFunction;
  readonly #dispatchers = new Map<string, Dispatcher>();

  constructor(options: RouteOptions) {
    this.#options = options;
    this.#guardedLookup = guardedLookup(options.lookup);
  }

  /** Null for a private address that is not allowed. A direct connection is checked again as it is made. */
  async to(url: URL, allowPrivate: boolean): Promise<Dispatcher | null> {
    const isPrivate = isPrivateHost(url.hostname);
    if (isPrivate && !allowPrivate) return null;
    if (this.#options.dispatcher) return this.#options.dispatcher;
    const proxy = isPrivate ? '' : getProxyForUrl(url.href);
    if (!proxy) {
      const lookup = allowPrivate ? this.#options.lookup : this.#guardedLookup;
      const connect = { lookup, timeout: CONNECT_TIMEOUT_MS, autoSelectFamily: true };
      return this.#kept(allowPrivate ? 'open' : 'guarded', () => new Agent({ connections: 1, connect }));
    }
    if (!allowPrivate && (await this.#resolvesToPrivate(url.hostname))) return null;
    return this.#kept(proxy, () => new ProxyAgent({ uri: proxy, connections: 1, proxyTunnel: false }));
  }

  async close(): Promise<void> {
    const open = [...this.#dispatchers.values()];
    this.#dispatchers.clear();
    await Promise.all(open.map((dispatcher) => dispatcher.destroy()));
  }

  /** A proxy resolves names itself, and may know some that this machine does not. */
  #resolvesToPrivate(hostname: string): Promise<boolean> {
    return new Promise((resolve) => {
      this.#guardedLookup(hostname, { all: true }, (error) => resolve(codeOf(error) === PRIVATE_ADDRESS));
    });
  }

  #kept(name: string, create: () => Dispatcher): Dispatcher {
    const dispatcher = this.#dispatchers.get(name) ?? create();
    this.#dispatchers.set(name, dispatcher);
    return dispatcher;
  }
}
