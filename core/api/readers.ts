import pLimit from 'p-limit';
import type { Readers } from '../intake/readers.ts';
import { BATCH_PAGES } from '../visit/reading/reading-queue.ts';
import type { Threads } from './threads.ts';

export function readersOn(threads: Threads): Readers {
  // The time limit must not run while a page only waits for a thread.
  const inTurn = pLimit(threads.count);
  return {
    concurrency: threads.count,
    openSaved: (file) => inTurn(() => threads.runInTime('openSaved', file)),
    read: (request) => inTurn(() => threads.runInTime('read', request)),
    learn: (request) => threads.run('learn', request),
    reread: (request) => threads.run('reread', request),
    readPostWords: (request) => threads.run('readPostWords', request),
  };
}

/** For work that goes on beside a crawl. */
export function backgroundReadersOn(threads: Threads): Readers {
  const readers = readersOn(threads);
  return {
    ...readers,
    // As many as the crawl reads in a turn, so that neither falls behind the other.
    concurrency: threads.spareCores * BATCH_PAGES,
    learn: (request) => threads.onSpareCore(readers.learn, request),
    reread: (request) => threads.onSpareCore(readers.reread, request),
  };
}
