// What a crawl on several machines says about itself, as codes.

/** Read when an address has no password of its own. */
export const PASSWORD_VARIABLE = 'PAREA_QUEUE_PASSWORD';

export const DEFAULT_WORKER_VISITS = 32;
/** Visits at once, on one worker and on all of a crawl's workers together. */
export const MAX_WORKER_VISITS = 512;
export const MAX_CLUSTER_VISITS = 4_096;

export const MAX_NAME_CHARS = 100;

export interface WorkerReport {
  id: string;
  name: string;
  version: string;
  /** A `silent` one is connected but does not answer. One of `another-version` is given no visit. */
  state: 'ready' | 'silent' | 'another-version';
  /** Both count only the visits that it made for this project. */
  visits: number;
  visitsPerMinute: number;
}

export interface ClusterStatus {
  /** Without user or password. */
  address: string;
  /** A crawl waits unless `ready`, and goes on by itself. */
  state: 'ready' | 'no-workers' | 'unreachable';
  workers: WorkerReport[];
}
