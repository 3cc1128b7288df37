import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { dirname } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Downloads } from './downloads.ts';
import { DOWNLOAD_LIFETIME_MS } from './limits.ts';

async function offer(downloads, name = 'graph.gexf') {
  const write = vi.fn((path) => writeFile(path, 'Ελένη'));
  const { url } = await downloads.offer(name, write);
  return { url, isOnDisk: () => existsSync(dirname(write.mock.calls[0][0])) };
}

test('a file is fetched once, under its own name', async () => {
  const downloads = new Downloads();
  const server = createServer(async ({ url }, response) => {
    if (!(await downloads.send(url, response))) response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const name = '../Παρέα "1"\r\n.csv';
  const { url, isOnDisk } = await offer(downloads, name);
  const get = () => fetch(`http://127.0.0.1:${server.address().port}${url}`);

  const response = await get();
  expect(await response.text()).toBe('Ελένη');
  expect(decodeURIComponent(response.headers.get('content-disposition'))).toBe(`attachment; filename*=UTF-8''${name}`);
  expect((await get()).status).toBe(404);
  await expect.poll(isOnDisk, { timeout: 30_000 }).toBe(false);
});

test('a file that is never fetched is removed, in time or on closing', async () => {
  const downloads = new Downloads();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const early = await offer(downloads);
  vi.advanceTimersByTime(DOWNLOAD_LIFETIME_MS);
  vi.useRealTimers();
  const late = await offer(downloads);
  await expect.poll(early.isOnDisk, { timeout: 30_000 }).toBe(false);
  expect(late.isOnDisk()).toBe(true);
  await downloads.close();
  expect(late.isOnDisk()).toBe(false);
});

test('a file that could not be written leaves nothing', async () => {
  const write = vi.fn().mockRejectedValue(new Error('disk full'));
  await expect(new Downloads().offer('graph.gexf', write)).rejects.toThrow('disk full');
  expect(existsSync(dirname(write.mock.calls[0][0]))).toBe(false);
});
