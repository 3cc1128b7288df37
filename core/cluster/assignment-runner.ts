import type { Redis } from 'ioredis';
import type { HoldHost } from '../visit/drawings.ts';
import { type Visitor, visitJobSchema } from '../visit/visitor.ts';
import { HostLocks, MAX_CLAIM_MS } from './host-locks.ts';
import { type Assignment, assignmentSchema, packResult, type Reply } from './messages.ts';
import type { Roster } from './roster.ts';

export interface AssignmentRunnerParts {
  worker: string;
  visitor: Visitor;
  /** This machine's own say. A job can narrow it, and never widen it. */
  allowPrivate: boolean;
  roster: Roster;
  /** A job asked for a private address that only this machine forbids. */
  onGuarded(): void;
  /** Something is wrong with this machine, and not with one page. */
  onBroken(error: unknown): void;
}

/** What a worker does with each job that BullMQ hands it. */
export class AssignmentRunner {
  visits = 0;
  readonly #parts: AssignmentRunnerParts;
  readonly #locks: HostLocks;
  readonly #underWay = new Map<string, Assignment>();

  constructor(redis: Redis, parts: AssignmentRunnerParts) {
    this.#parts = parts;
    this.#locks = new HostLocks(redis);
  }

  get underWay(): Assignment[] {
    return [...this.#underWay.values()];
  }

  /** When `signal` aborts, the request ends and the assignment is given back. */
  async take(data: unknown, signal: AbortSignal): Promise<void> {
    const { worker } = this.#parts;
    const assignment = assignmentSchema.parse(data);
    const askedAt = performance.now();
    const claim = await this.#locks.claim(assignment, worker);
    if (claim === 'void') return;
    if (claim !== 'granted') return this.#takeOver(assignment, claim.heldBy);
    this.#underWay.set(assignment.id, assignment);
    const isLate = performance.now() - askedAt > MAX_CLAIM_MS;
    const reply = isLate ? null : await this.#visit(assignment, signal);
    this.#underWay.delete(assignment.id);
    await this.#locks.release(assignment, worker, reply ?? { id: assignment.id, says: 'given-back' });
  }

  /** A host stays locked for as long as BullMQ keeps the job's own lock. */
  async keepLocked(id: string): Promise<void> {
    const assignment = this.#underWay.get(id);
    if (assignment) await this.#locks.extend(assignment, this.#parts.worker);
  }

  /**
   * BullMQ found the job stalled. A worker that has gone took its request with it. One that is still connected may be
   * frozen with its request open, so the host is left alone until it wakes or its lock expires.
   */
  async #takeOver(assignment: Assignment, holder: string): Promise<void> {
    const isConnected = (await this.#parts.roster.members()).some(({ id }) => id === holder);
    if (!isConnected) await this.#locks.release(assignment, holder, { id: assignment.id, says: 'given-back' });
  }

  async #visit({ id, crawl, job: given }: Assignment, signal: AbortSignal): Promise<Reply | null> {
    const { worker, visitor, allowPrivate, onGuarded, onBroken } = this.#parts;
    const job = visitJobSchema.safeParse(given).data;
    if (!job) return { id, says: 'bad-job', worker };
    const holdHost: HoldHost = async (host, delayMs, fetch, ending) =>
      (await this.#locks.hold({ host, crawl, delayMs: Math.ceil(delayMs) }, fetch, ending)) ?? { reason: 'busy' };
    try {
      const result = await visitor.visit({ ...job, allowPrivate: job.allowPrivate && allowPrivate }, signal, holdHost);
      if (job.allowPrivate && result.outcome === 'unread' && result.reason === 'private-address') onGuarded();
      this.visits++;
      return { id, says: 'visited', worker, result: packResult(result) };
    } catch (error) {
      if (!signal.aborted) onBroken(error);
      return null;
    }
  }
}
