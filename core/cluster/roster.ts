// Who is there, from BullMQ's list of workers. Each version has a queue of visits to itself, so everybody, crawls
// included, also waits on one common queue that never holds a job, under a name that says what it is.

import { Queue, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { z } from 'zod';
import { MAX_NAME_CHARS, MAX_WORKER_VISITS } from '../model/harvest/cluster.ts';
import { BLOCK_SECONDS, ignore, PREFIX, RECONNECT_MS } from './connection.ts';

/** Versions must be able to read each other's, so fields may only be added. */
const memberSchema = z.object({
  id: z.string(),
  role: z.enum(['worker', 'crawl']),
  name: z.string().max(MAX_NAME_CHARS),
  version: z.string().max(50),
  /** How many visits it takes at once. */
  capacity: z.int().min(0).max(MAX_WORKER_VISITS).catch(MAX_WORKER_VISITS),
});

export type RosterMember = z.infer<typeof memberSchema>;

const QUEUE = 'roster';
/** BullMQ asks for a job every `BLOCK_SECONDS`, so one that has not for this long is frozen or cut off. */
const SILENT_SECONDS = 10;

/** BullMQ does not document that `rawname` ends in a worker's name. Its version is pinned, and a test checks that. */
function memberNamed(clientName = ''): RosterMember | undefined {
  try {
    return memberSchema.parse(JSON.parse(Buffer.from(clientName.split(':').at(-1) ?? '', 'base64url').toString()));
  } catch {
    return undefined;
  }
}

export class Roster {
  readonly #database: string;
  readonly #queue: Queue;
  readonly #presence: Worker;

  constructor(connection: Redis, self: RosterMember) {
    const options = { connection, prefix: PREFIX };
    this.#database = String(connection.options.db);
    this.#queue = new Queue(QUEUE, { ...options, skipMetasUpdate: true }).on('error', ignore);
    this.#presence = new Worker(QUEUE, async () => {}, {
      ...options,
      name: Buffer.from(JSON.stringify(self)).toString('base64url'),
      drainDelay: BLOCK_SECONDS,
      runRetryDelay: RECONNECT_MS,
      skipStalledCheck: true,
      skipLockRenewal: true,
    }).on('error', ignore);
  }

  /** Resolves once the others can see this member. */
  joined(): Promise<void> {
    return this.#presence.waitUntilReady();
  }

  async members(): Promise<(RosterMember & { isSilent: boolean })[]> {
    // The list covers the whole server, and a member that has reconnected may be in it twice, the newer last.
    const clients = (await this.#queue.getWorkers()).filter(({ db }) => db === this.#database);
    const members = clients.flatMap(({ rawname, idle }) => {
      const member = memberNamed(rawname);
      return member ? { ...member, isSilent: Number(idle) > SILENT_SECONDS } : [];
    });
    return [...new Map(members.map((member) => [member.id, member])).values()];
  }

  async leave(): Promise<void> {
    await Promise.all([this.#presence.close(true), this.#queue.close()]);
  }
}
