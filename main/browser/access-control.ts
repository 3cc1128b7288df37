import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { parse, serialize } from 'cookie';

export const LOOPBACK = '127.0.0.1';

/** Long enough for a browser's first start. */
export const ONE_USE_TOKEN_MS = 120_000;

function newToken(): string {
  return randomBytes(32).toString('base64url');
}

function isSame(given: string | undefined, token: string): boolean {
  const [one, other] = [Buffer.from(given ?? ''), Buffer.from(token)];
  return one.length === other.length && timingSafeEqual(one, other);
}

/** Decides who may talk to the server: only a browser that was given this launch's address. */
export class AccessControl {
  readonly #token = newToken();
  readonly #oneUseTokens = new Set<string>();
  readonly #origin: URL;
  /** Cookies ignore ports, so two servers would overwrite a shared name. */
  readonly #cookieName: string;

  constructor(port: number) {
    this.#origin = new URL(`http://${LOOPBACK}:${port}`);
    this.#cookieName = `parea-${port}`;
  }

  get address(): string {
    return `${this.#origin.origin}/?token=${this.#token}`;
  }

  /** For handing to another program, whose arguments every user of this machine can read. */
  oneUseAddress(): string {
    const token = newToken();
    this.#oneUseTokens.add(token);
    setTimeout(() => this.#oneUseTokens.delete(token), ONE_USE_TOKEN_MS).unref();
    return `${this.#origin.origin}/?token=${token}`;
  }

  get cookie(): string {
    return serialize(this.#cookieName, this.#token, { httpOnly: true, sameSite: 'strict', path: '/' });
  }

  /** Spends a token that works once. */
  admitsToken(headers: IncomingHttpHeaders, given: string): boolean {
    if (!this.#isOwnHost(headers)) return false;
    const oneUse = [...this.#oneUseTokens].find((token) => isSame(given, token));
    return oneUse ? this.#oneUseTokens.delete(oneUse) : isSame(given, this.#token);
  }

  admitsRequest(headers: IncomingHttpHeaders): boolean {
    return this.#isOwnHost(headers) && isSame(parse(headers.cookie ?? '')[this.#cookieName], this.#token);
  }

  /** A page on another port of this machine is the same site, and its sockets carry the cookie too. */
  admitsSocket(headers: IncomingHttpHeaders): boolean {
    return headers.origin === this.#origin.origin && this.admitsRequest(headers);
  }

  /** The Host shows a name that some other site has pointed at this machine. */
  #isOwnHost({ host }: IncomingHttpHeaders): boolean {
    return host === this.#origin.host;
  }
}
