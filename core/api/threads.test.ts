import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lexiconFolder } from '../greek/testing/lexicon.ts';
import { scratchFolder } from '../store/testing/projects.ts';
import { MAX_READING_MS } from '../visit/reading/reading-queue.ts';
import { startEngine } from './testing/engine.ts';
import { Threads } from './threads.ts';

test('the Inspector gives up on a page that a crawl would give up on, and reads the next', async () => {
  const threadFile = join(await scratchFolder(), 'thread.mjs');
  await writeFile(
    threadFile,
    `export default ({ input }) => { while (input.name === 'endless'); return { output: 1 } }`,
  );
  const { api } = await startEngine({ runtime: { threadFile, lexiconFolder } });
  expect(await api.inspect.file({ file: 'plain' })).toBe(1);

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const stopped = expect(api.inspect.file({ file: 'endless' })).rejects.toMatchObject({ code: 'too-slow' });
  await vi.advanceTimersByTimeAsync(2 * MAX_READING_MS);
  await stopped;
  vi.useRealTimers();
  expect(await api.inspect.file({ file: 'plain' })).toBe(1);
});

test('an answer that arrives after its task was aborted is dropped, and the next task runs', async () => {
  const threadFile = join(await scratchFolder(), 'thread.mjs');
  await writeFile(threadFile, 'export default () => ({ output: 1 })');
  const threads = new Threads({ threadFile, lexiconFolder });
  onTestFinished(() => threads.close());
  await threads.run('any', null);

  const stop = new AbortController();
  const aborted = expect(threads.run('any', null, stop.signal)).rejects.toThrow(/aborted/);
  // Holds this thread while the answer arrives.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  stop.abort();
  await aborted;
  expect(await threads.run('any', null)).toBe(1);
});
