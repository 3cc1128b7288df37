import { readdirSync, readlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memoryPassed } from './memory.ts';

function timesOpen(path) {
  return readdirSync('/proc/self/fd', { withFileTypes: true }).filter(({ name }) => {
    try {
      return readlinkSync(`/proc/self/fd/${name}`) === path;
    } catch {
      // The listing's own descriptor has closed.
      return false;
    }
  }).length;
}

test.runIf(process.platform === 'linux')(
  'watching a page holds one file open, however often it is looked at',
  async () => {
    const processInfo = [{ type: 'renderer', id: process.pid }];
    const session = { send: async () => ({ processInfo }), detach: async () => {} };
    const look = () => memoryPassed({ newBrowserCDPSession: async () => session }, 0, new AbortController().signal);
    await look();
    await look();
    expect(timesOpen(`/proc/${process.pid}/stat`)).toBe(1);
  },
);
