import { expect, it, onTestFinished, vi } from 'vitest';
import { Problem } from '../../model/problem.ts';
import { MAX_READING_MS, ReadingQueue } from './reading-queue.ts';

function queueOf(readOne = async (url, _signal) => url) {
  const batches = [];
  const queue = new ReadingQueue({
    concurrency: 1,
    read(requests, signal) {
      const urls = requests.map(({ source }) => source.url);
      batches.push(urls.join(''));
      return Promise.all(urls.map((url) => readOne(url, signal)));
    },
  });
  const read = (url, { bytes = 1, signal = new AbortController().signal } = {}) =>
    queue.read({ source: { url, body: new Uint8Array(bytes) } }, signal);
  return { batches, read, readEach: (urls) => Promise.all([...urls].map((url) => read(url))) };
}

it('reads the first page at once, those that waited together, and a large one alone', async () => {
  const { batches, read, readEach } = queueOf();
  const readings = await Promise.all([readEach('abc'), read('L', { bytes: 2 ** 21 }), readEach('de')]);
  expect(readings.flat().join('')).toBe('abcLde');
  expect(batches).toEqual(['a', 'bc', 'L', 'de']);
});

it('loses only the page that throws or hangs', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { readEach } = queueOf(async (url, signal) => {
    if (url === 'H') await new Promise((resolve) => signal.addEventListener('abort', resolve));
    if (url === 'H' || url === 'T') throw new Error('unreadable');
    return url;
  });
  const readings = readEach('abHcTd');
  await vi.advanceTimersByTimeAsync(2 * MAX_READING_MS);
  expect(await readings).toEqual(['a', 'b', null, 'c', null, 'd']);
});

it('passes on a problem, and does not read a page that is no longer wanted', async () => {
  const problem = new Problem('lexicon-missing', 'The word list is missing.');
  const { batches, read } = queueOf(() => Promise.reject(problem));
  await expect(read('a')).rejects.toBe(problem);
  await expect(read('b', { signal: AbortSignal.abort('stopped') })).rejects.toBe('stopped');
  expect(batches).toEqual(['a']);
});
