import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { scratchFolder } from '../store/testing/projects.ts';
import { SearchThread } from './thread.ts';

test('an answer that arrives as the thread is closed is dropped, and ends no process', async () => {
  const entryFile = join(await scratchFolder(), 'thread.mjs');
  // The answer to `close` waits for one more call, and goes out just before that one's.
  await writeFile(
    entryFile,
    `let release;
    export default async ({ name }) => {
      if (name === 'close') return new Promise((resolve) => { release = resolve; });
      release?.();
      await new Promise(setImmediate);
      return 1;
    }`,
  );
  const thread = new SearchThread({}, entryFile);
  await thread.call('any', null);

  const closed = thread.close();
  await setImmediate();
  const late = expect(thread.call('any', null)).rejects.toThrow(/Terminating/);
  // Holds this thread while both answers arrive.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  await Promise.all([closed, late]);
  await setTimeout(50);
});
