import { expect, onTestFinished, test, vi } from 'vitest';
import { followCrawl, MAX_OFFLINE_MS } from './crawl-progress.ts';

test('a crawl that stays offline ends the command, and a shorter outage does not', async () => {
  vi.useFakeTimers();
  for (const stream of [process.stdout, process.stderr]) vi.spyOn(stream, 'write').mockReturnValue(true);
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const status = { pages: 1, accounts: 0, ties: 0, queued: 2, phase: 'offline' };
  const harvest = { status: async () => status, reasons: async () => [], stop: vi.fn() };
  harvest.ties = async () => 0;
  harvest.check = async () => null;
  harvest.sites = async () => ({ total: 0, sites: [] });
  harvest.ended = () => new Promise((resolve) => harvest.stop.mockImplementation(() => resolve(status)));
  const people = { totals: async () => ({ pages: 1, people: 0, ties: 0 }) };
  const outcome = followCrawl({ harvest, people }).catch(({ code }) => code);
  for (const phase of ['offline', 'running', 'offline']) {
    status.phase = phase;
    await vi.advanceTimersByTimeAsync(MAX_OFFLINE_MS * 0.75);
  }
  expect(harvest.stop).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(MAX_OFFLINE_MS * 0.5);
  expect(await outcome).toBe('offline');
});
