import { Option } from 'commander';
import type { Api } from '../../../core/api/router.ts';
import { parseQueueAddress, type QueueAddress } from '../../../core/cluster/address.ts';
import { type ClusterStatus, PASSWORD_VARIABLE, type WorkerReport } from '../../../core/model/harvest/cluster.ts';
import { messageOf, Problem } from '../../../core/model/problem.ts';
import { VERSION } from '../../../core/model/version.ts';
import { printable } from '../output/print.ts';

const LOOK_EVERY_MS = 500;

/** It has no parser, because Commander would print a refused value with its password. */
export function queueOption(purpose: string): Option {
  return new Option('--queue <address>', `${purpose}: redis://host:port or rediss://…; see also ${PASSWORD_VARIABLE}`);
}

export function readQueueOption(text: string): QueueAddress {
  // Replaces the arguments in the system's list of processes.
  if (text.includes('@')) process.title = `parea ${process.argv[2]}`;
  try {
    return parseQueueAddress(text);
  } catch (error) {
    throw new Problem('bad-input', messageOf(error));
  }
}

function newsOfWorker({ name, state, version }: WorkerReport): string {
  if (state === 'ready') return `The worker ${name} is ready.`;
  if (state === 'silent') return `The worker ${name} has stopped answering.`;
  return `The worker ${name} is refused: its version is ${version}, and this is ${VERSION}. Install the same on both.`;
}

function* newsOf(now: ClusterStatus, before: ClusterStatus | null): Generator<string> {
  const { address, state, workers } = now;
  const earlier = new Map(before?.workers.map((worker) => [worker.id, worker]));
  for (const worker of workers) {
    if (earlier.get(worker.id)?.state !== worker.state) yield newsOfWorker(worker);
    earlier.delete(worker.id);
  }
  if (state !== 'unreachable') for (const { name } of earlier.values()) yield `The worker ${name} has left.`;
  if (state === before?.state) return;
  if (state === 'unreachable') yield `The queue at ${address} cannot be reached. Waiting for it; nothing is lost.`;
  if (state === 'no-workers') yield `No worker is ready. Waiting for one: parea worker --queue ${address}`;
}

/** Connects the open project, and from then on says what becomes of the queue and its workers. */
export async function useQueue(api: Api, address: string): Promise<void> {
  await api.cluster.connect({ address });
  let before: ClusterStatus | null = null;
  const tell = async () => {
    const now = await api.cluster.status().catch(() => null);
    if (!now) return;
    // On a terminal, the line of progress is there first.
    const lineStart = process.stderr.isTTY ? '\r\x1b[K' : '';
    for (const news of newsOf(now, before)) console.error(`${lineStart}parea: ${printable(news)}`);
    before = now;
    setTimeout(tell, LOOK_EVERY_MS).unref();
  };
  await tell();
}
