import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { parse, serialize } from 'cookie';

export const LOOPBACK = '127.0.0.1';

/** Decides who may talk to the server: only a browser that was given this launch's address. */
export class Gate {
  readonly #token = randomBytes(32).toString('base64url');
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

  get cookie(): string {
    return serialize(this.#cookieName, this.#token, { httpOnly: true, sameSite: 'strict', path: '/' });
  }

  /** The Host shows a name that some other site has pointed at this machine. */
  admitsToken({ host }: IncomingHttpHeaders, token: string | undefined): boolean {
    const [given, expected] = [Buffer.from(token ?? ''), Buffer.from(this.#token)];
    return host === this.#origin.host && given.length === expected.length && timingSafeEqual(given, expected);
  }

  admitsRequest(headers: IncomingHttpHeaders): boolean {
    return this.admitsToken(headers, parse(headers.cookie ?? '')[this.#cookieName]);
  }

  /** A page on another port of this machine is the same site, and its sockets carry the cookie too. */
  admitsSocket(headers: IncomingHttpHeaders): boolean {
    return headers.origin === this.#origin.origin && this.admitsRequest(headers);
  }
}
