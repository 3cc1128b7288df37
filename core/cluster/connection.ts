import { once } from 'node:events';
import { Redis } from 'ioredis';
import { PASSWORD_VARIABLE } from '../model/harvest/cluster.ts';
import { codeOf, messageOf, Problem } from '../model/problem.ts';
import { reasonOfError } from '../visit/http/faults.ts';
import type { QueueAddress } from './address.ts';

/** Every key in Redis begins with it. */
export const PREFIX = 'parea';
/** The longest that any command blocks. */
export const BLOCK_SECONDS = 2;
export const RECONNECT_MS = 500;
/** A connection that answers nothing for this long is made again. */
const SILENCE_MS = 20_000;

/** For the `error` events of a connection that is being made again by itself. Its state is read, not listened for. */
export function ignore(): void {}

/** Passes on codes only: a server's message may quote the command that it refused, and so the password. */
export function queueProblem(error: unknown, { shown: address }: QueueAddress): Problem {
  if (error instanceof Problem) return error;
  const isReply = error instanceof Error && error.name === 'ReplyError';
  const cause = (isReply ? /^[A-Z]+/.exec(messageOf(error))?.[0] : codeOf(error)) ?? 'ETIMEDOUT';
  const problem = (code: string, rest: string) =>
    new Problem(code, `The queue at ${address} ${rest}`, { address, cause });
  if (cause === 'NOAUTH' || cause === 'WRONGPASS') {
    return problem('queue-password', `needs another password. Give it in the address, or in ${PASSWORD_VARIABLE}.`);
  }
  if (isReply) {
    const needs = 'It must be Redis 6.2 or newer, or Valkey, with free memory, that database, and CLIENT LIST allowed.';
    return problem('queue-refused', `refused a command (${cause}). ${needs}`);
  }
  if (reasonOfError(error) === 'tls') {
    const hint = 'For a private certificate authority, name its file in NODE_EXTRA_CA_CERTS.';
    return problem('queue-tls', `could not be trusted (${cause}). ${hint}`);
  }
  return problem(
    'queue-unreachable',
    `cannot be reached (${cause}). Check that it is running, and whether it wants rediss://.`,
  );
}

/** Fails if the first attempt does. After that it reconnects for ever, and commands wait for it. */
export async function connect(address: QueueAddress): Promise<Redis> {
  const redis = new Redis({
    ...address.options,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    socketTimeout: SILENCE_MS,
    disconnectTimeout: 0,
  }).on('error', ignore);
  const settled = new AbortController();
  try {
    const closed = once(redis, 'close', settled).then(() => {
      throw Object.assign(new Error('The server hung up.'), { code: 'ECONNRESET' });
    });
    await Promise.race([once(redis, 'ready', settled), closed]);
    // Redis knows this option from 6.2 on, so one command tests both the version and the right to list workers.
    await Promise.race([redis.client('LIST', 'ID', 1), closed]);
    return redis;
  } catch (error) {
    redis.disconnect();
    throw queueProblem(error, address);
  } finally {
    settled.abort();
  }
}
