import { isIP } from 'node:net';
import { unescape as percentDecode } from 'node:querystring';
import type { RedisOptions } from 'ioredis';
import { PASSWORD_VARIABLE } from '../model/harvest/cluster.ts';
import { Problem } from '../model/problem.ts';

export interface QueueAddress {
  /** Without user or password: the only form that is ever printed or kept. */
  shown: string;
  options: Pick<RedisOptions, 'host' | 'port' | 'db' | 'username' | 'password' | 'tls'>;
}

const DEFAULT_PORT = 6379;
/** The last `@` ends the password, which people paste with `/`, `#` and `@` unescaped. A lone word is a password. */
const PARTS = /^(?<scheme>rediss?):\/\/(?:(?:(?<user>[^:]*):)?(?<secret>.*)@)?(?<place>[^@?#]+)$/i;

/** A password in the address comes first, then `password`, then the environment's. */
export function parseQueueAddress(text: string, password = ''): QueueAddress {
  const { scheme = '', user = '', secret = '', place } = PARTS.exec(text.trim())?.groups ?? {};
  const url = URL.parse(`${scheme}://${place}`);
  if (!url?.hostname || !/^\/?\d*$/.test(url.pathname)) {
    // The text is not repeated, since a password may be anywhere in it.
    throw new Problem('queue-address', 'The queue’s address must look like redis://host:6379, or rediss://… for TLS.');
  }
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const [port, db] = [Number(url.port || DEFAULT_PORT), Number(url.pathname.slice(1))];
  return {
    shown: `${url.protocol}//${url.hostname}:${port}${db ? `/${db}` : ''}`,
    options: {
      host,
      port,
      db,
      username: percentDecode(user) || undefined,
      password: percentDecode(secret) || password || process.env[PASSWORD_VARIABLE],
      tls: url.protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
    },
  };
}
