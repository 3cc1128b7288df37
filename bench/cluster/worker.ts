// A worker on one thread, which answers each message with its CPU time.
import { parseQueueAddress } from '../../core/cluster/address.ts';
import { work } from '../../core/cluster/work.ts';
import { TermReader } from '../../core/greek/terms.ts';
import { lexiconFolder } from '../../core/greek/testing/lexicon.ts';
import { DEFAULT_WORKER_VISITS } from '../../core/model/harvest/cluster.ts';
import { LocalVisitor } from '../../core/visit/local-visitor.ts';
import { readEach } from '../../core/visit/reading/read.ts';

const terms = new TermReader(lexiconFolder);
process.on('message', () => process.send?.(process.cpuUsage())).on('disconnect', () => process.exit());
await work({
  address: parseQueueAddress(process.argv[2] ?? ''),
  name: 'bench',
  capacity: DEFAULT_WORKER_VISITS,
  allowPrivate: true,
  visitor: new LocalVisitor({ concurrency: 1, read: (requests) => readEach(requests, (url) => terms.read(url)) }),
  say() {},
  signal: new AbortController().signal,
});
