import type { Readers } from '../intake/readers.ts';
import type { Threads } from './threads.ts';

export function readersOn(threads: Threads): Readers {
  return {
    concurrency: threads.count,
    openSaved: (file) => threads.run('openSaved', file),
    read: (request) => threads.run('read', request),
    learn: (pages) => threads.run('learn', pages),
    reread: (request) => threads.run('reread', request),
    readPostWords: (request) => threads.run('readPostWords', request),
  };
}
