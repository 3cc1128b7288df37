import type { LookupFunction } from 'node:net';
import type { SecureContext } from 'node:tls';
import { Agent, buildConnector, Client, type Dispatcher, ProxyAgent } from 'undici';
import { codeOf } from '../../model/problem.ts';
import { systemTrust } from './certificates.ts';
import { guardedLookup, isIntranetName, isPrivateHost, PRIVATE_ADDRESS } from './guard.ts';
import { looseConnector, MAX_HEAD_BYTES } from './loose-http.ts';
import { hasProxyVariable, proxyOfEnvironment } from './proxy-address.ts';

const CONNECT_TIMEOUT_MS = 15_000;

/** The address of the proxy that the system's settings name for a page; empty for none. */
export type SystemProxy = (url: URL) => Promise<string>;

export interface RouteOptions {
  /** Answers every request in place of the network, as the sample's does. */
  dispatcher?: Dispatcher;
  /** Stands in for the system's resolver. */
  lookup?: LookupFunction;
  systemProxy?: SystemProxy;
}

function looseClient(origin: string | URL, options: Client.Options): Client {
  const connect = looseConnector(options.connect as buildConnector.connector);
  return new Client(origin, { connect, pipelining: 0, maxHeaderSize: MAX_HEAD_BYTES });
}

/** The way to each address: direct or through a proxy, with one connection a host. */
export class Routes {
  readonly #looseOrigins = new Set<string>();
  readonly #options: RouteOptions;
  readonly #guardedLookup: LookupFunction;
  readonly #dispatchers = new Map<string, Dispatcher>();
  readonly #systemProxy: SystemProxy | undefined;
  #trust: SecureContext | undefined;

  constructor(options: RouteOptions) {
    this.#options = options;
    this.#guardedLookup = guardedLookup(options.lookup);
    this.#systemProxy = hasProxyVariable() ? undefined : options.systemProxy;
  }

  /** Null for a private address that is not allowed. A direct connection is checked again as it is made. */
  async to(url: URL, allowPrivate: boolean): Promise<Dispatcher | null> {
    const isPrivate = isPrivateHost(url.hostname);
    if (isPrivate && !allowPrivate) return null;
    if (this.#options.dispatcher) return this.#options.dispatcher;
    const proxy = isPrivate ? '' : ((await this.#systemProxy?.(url)) ?? proxyOfEnvironment(url));
    if (proxy && !allowPrivate && (await this.#mayBePrivate(url.hostname))) return null;
    const isLoose = this.#looseOrigins.has(url.origin);
    const name = [url.protocol, proxy, allowPrivate, isLoose].join();
    const dispatcher = this.#dispatchers.get(name) ?? this.#open(url, proxy, allowPrivate, isLoose);
    this.#dispatchers.set(name, dispatcher);
    return dispatcher;
  }

  /** From now on the origin's answers are tidied before they are parsed. False if they were already. */
  loosen(url: string): boolean {
    const { origin } = new URL(url);
    return !this.#looseOrigins.has(origin) && Boolean(this.#looseOrigins.add(origin));
  }

  async close(): Promise<void> {
    const open = [...this.#dispatchers.values()];
    this.#dispatchers.clear();
    await Promise.all(open.map((dispatcher) => dispatcher.destroy()));
  }

  #open({ protocol }: URL, proxy: string, allowPrivate: boolean, isLoose: boolean): Dispatcher {
    if (protocol === 'https:' || proxy.startsWith('https:')) this.#trust ??= systemTrust();
    const socket = { secureContext: this.#trust, timeout: CONNECT_TIMEOUT_MS };
    const agent = { connections: 1, maxHeaderSize: MAX_HEAD_BYTES, ...(isLoose && { factory: looseClient }) };
    if (proxy) {
      // Given any such options, undici would speak TLS to a SOCKS proxy.
      const proxyTls = /^socks/i.test(proxy) ? undefined : socket;
      return new ProxyAgent({ ...agent, uri: proxy, proxyTunnel: false, requestTls: socket, proxyTls });
    }
    const lookup = allowPrivate ? this.#options.lookup : this.#guardedLookup;
    return new Agent({ ...agent, connect: buildConnector({ ...socket, lookup, autoSelectFamily: true }) });
  }

  /** A proxy resolves names itself, and may know some that this machine does not. */
  async #mayBePrivate(hostname: string): Promise<boolean> {
    if (isIntranetName(hostname)) return true;
    return new Promise((resolve) => {
      this.#guardedLookup(hostname, { all: true }, (error) => resolve(codeOf(error) === PRIVATE_ADDRESS));
    });
  }
}
