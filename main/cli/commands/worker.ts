import { hostname } from 'node:os';
import type { Command } from 'commander';
import { DEFAULT_WORKER_VISITS, MAX_NAME_CHARS, MAX_WORKER_VISITS } from '../../../core/model/harvest/cluster.ts';
import { wholeNumber } from '../options/numbers.ts';
import { queueOption, readQueueOption } from '../options/queue.ts';
import { printable, printLine } from '../output/print.ts';
import { withEngine } from '../with-engine.ts';

interface WorkerOptions {
  queue: string;
  name?: string;
  visits: number;
  allowPrivate?: boolean;
  browser: boolean;
}

async function runWorker({
  queue,
  name,
  visits: capacity,
  allowPrivate = false,
  browser,
}: WorkerOptions): Promise<void> {
  const address = readQueueOption(queue);
  const leaving = new AbortController();
  const leave = () => leaving.abort();
  // Once, so that a second Ctrl+C ends it at once.
  process.once('SIGINT', leave).once('SIGTERM', leave);
  const [{ work }, { visitorOn }] = await Promise.all([
    import('../../../core/cluster/work.ts'),
    import('../../../core/api/visitors.ts'),
  ]);
  const visits = await withEngine(async (_api, { threads, host }) => {
    const visitor = await visitorOn(
      threads,
      { concurrency: threads.count },
      browser ? host : { ...host, findBrowser: undefined },
    );
    if (browser && !visitor.canDraw)
      console.error('parea: Install Chrome, Edge or Chromium here, or pages that need JavaScript will give nobody.');
    return work({
      address,
      name: (name || `${hostname()} (${process.pid})`).slice(0, MAX_NAME_CHARS),
      capacity,
      allowPrivate,
      visitor,
      say: (message) => console.error(`parea: ${printable(message)}`),
      signal: leaving.signal,
    }).finally(() => visitor.close());
  });
  await printLine(`${visits.toLocaleString('en')} ${visits === 1 ? 'visit' : 'visits'}`);
}

export function addWorker(program: Command): void {
  program
    .command('worker')
    .description('visit pages for the crawls that use a queue, until stopped')
    .addOption(queueOption('the Redis or Valkey server').makeOptionMandatory())
    .option('--name <name>', 'what the Harvest screen calls it (default: this machine’s name)')
    .option('--visits <n>', 'how many at once', wholeNumber(1, MAX_WORKER_VISITS), DEFAULT_WORKER_VISITS)
    .option('--allow-private', 'allow loopback and private addresses, for a crawl that allows them too')
    .option('--no-browser', 'start no browser, whatever a crawl allows')
    .action(runWorker);
}
