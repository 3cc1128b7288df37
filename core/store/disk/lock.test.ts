import { writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../testing/projects.ts';
import { lockFolder } from './lock.ts';
import { bootMarkOf } from './process-start.ts';

const YEAR_MS = 365 * 86_400_000;

async function lockedByParent(bootMark) {
  const folder = await scratchFolder();
  const startedAtMs = Math.floor(performance.timeOrigin);
  await writeFile(join(folder, `lock-${process.ppid}-${startedAtMs}-${encodeURIComponent(hostname())}`), bootMark);
  return folder;
}

test.each([YEAR_MS, -YEAR_MS])('a live lock holds when the clock jumps by %i ms', async (jumpMs) => {
  const folder = await lockedByParent(await bootMarkOf(process.ppid));
  vi.setSystemTime(Date.now() + jumpMs);
  onTestFinished(() => void vi.useRealTimers());
  await expect(lockFolder(folder)).rejects.toMatchObject({ code: 'project-in-use' });
});

test.runIf(process.platform === 'linux')(
  'a lock whose number has passed to another process is taken over',
  async () => {
    const folder = await lockedByParent('an-earlier-boot 4200\n');
    await expect(lockFolder(folder)).resolves.toBeTypeOf('function');
  },
);
