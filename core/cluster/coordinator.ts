import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Redis } from 'ioredis';
import { type ClusterStatus, MAX_CLUSTER_VISITS, type WorkerReport } from '../model/harvest/cluster.ts';
import { Problem } from '../model/problem.ts';
import type { VisitJob, Visitor, VisitResult } from '../visit/visitor.ts';
import type { QueueAddress } from './address.ts';
import { connect, queueProblem } from './connection.ts';
import { Dispatcher } from './dispatcher.ts';
import { CLUSTER_VERSION, unpackResult } from './messages.ts';
import { Rate } from './rate.ts';
import { Roster } from './roster.ts';

const LOOK_EVERY_MS = 1_000;

/** The project's end of a queue: a visitor whose visits are made by workers, and what it knows of them. */
export class Coordinator implements Visitor {
  capacity = 0;
  status: ClusterStatus;
  readonly #redis: Redis;
  readonly #address: QueueAddress;
  readonly #onChange: () => void;
  readonly #roster: Roster;
  readonly #dispatcher: Dispatcher;
  #rates = new Map<string, Rate>();
  #nextLook: NodeJS.Timeout | undefined;
  #hasLeft = false;

  static async join(address: QueueAddress, onChange: () => void): Promise<Coordinator> {
    const coordinator = new Coordinator(await connect(address), address, onChange);
    await coordinator.#watch();
    return coordinator;
  }

  private constructor(redis: Redis, address: QueueAddress, onChange: () => void) {
    this.#redis = redis.on('close', () => this.#note(null, 0));
    this.#address = address;
    this.#onChange = onChange;
    this.status = { address: address.shown, state: 'no-workers', workers: [] };
    const self = { id: randomUUID(), role: 'crawl', name: '', version: CLUSTER_VERSION, capacity: 0 } as const;
    this.#roster = new Roster(redis, self);
    this.#dispatcher = new Dispatcher(redis, self.id);
  }

  async visit(job: VisitJob, signal: AbortSignal): Promise<VisitResult> {
    const answer = await this.#dispatcher.send(job, signal).catch((error: unknown) => {
      throw signal.aborted ? error : queueProblem(error, this.#address);
    });
    const name = this.status.workers.find(({ id }) => id === answer.worker)?.name ?? answer.worker;
    if (answer.says === 'bad-job') {
      throw new Problem('bad-job', `The worker ${JSON.stringify(name)} could not read a job. Stop or reinstall it.`, {
        worker: name,
      });
    }
    const result = unpackResult(answer.result, job, name);
    const rate = this.#rates.get(answer.worker) ?? new Rate();
    this.#rates.set(answer.worker, rate);
    rate.total++;
    return result;
  }

  /** The connection outlives a run, so that the workers are listed before and after it. */
  async close(): Promise<void> {}

  async leave(): Promise<void> {
    this.#hasLeft = true;
    clearTimeout(this.#nextLook);
    await Promise.all([this.#dispatcher.close(), this.#roster.leave()]);
    this.#redis.disconnect();
  }

  async #watch(): Promise<void> {
    await this.#look().catch(() => this.#note(null, 0));
    if (!this.#hasLeft) this.#nextLook = setTimeout(() => this.#watch(), LOOK_EVERY_MS);
  }

  async #look(): Promise<void> {
    const members = (await this.#roster.members()).filter(({ role }) => role === 'worker');
    const rates = new Map<string, Rate>();
    let capacity = 0;
    const workers = members.map(({ id, name, version, isSilent, capacity: own }): WorkerReport => {
      const state = version !== CLUSTER_VERSION ? 'another-version' : isSilent ? 'silent' : 'ready';
      const rate = this.#rates.get(id) ?? new Rate();
      rates.set(id, rate);
      if (state === 'ready') capacity += own;
      return { id, name, version, state, visits: rate.total, visitsPerMinute: rate.perMinute(Date.now()) };
    });
    this.#rates = rates;
    workers.sort((one, other) => one.name.localeCompare(other.name) || one.id.localeCompare(other.id));
    this.#note(workers, capacity);
  }

  /** `workers` is null when Redis cannot be asked. */
  #note(workers: WorkerReport[] | null, capacity: number): void {
    this.capacity = Math.min(MAX_CLUSTER_VISITS, capacity);
    const state = workers ? (capacity > 0 ? 'ready' : 'no-workers') : 'unreachable';
    const status: ClusterStatus = { address: this.#address.shown, state, workers: workers ?? [] };
    if (this.#hasLeft || isDeepStrictEqual(status, this.status)) return;
    this.status = status;
    this.#onChange();
  }
}
