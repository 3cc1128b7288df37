/** Prints how a long crawl stands, so that one that is cut short still tells something. */
import type { ChildProcess } from 'node:child_process';
import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Api } from '../../core/api/router.ts';
import { projectPathsOf } from '../../core/store/disk/paths.ts';
import { usageOf } from './processes.ts';

const EVERY_MS = 30_000;

export async function printProgress(api: Api, app: ChildProcess, folder: string, signal: AbortSignal): Promise<void> {
  const startedAt = performance.now();
  while (await sleep(EVERY_MS, true, { signal }).catch(() => false)) {
    const { pages } = await api.harvest.status();
    const { cpuSeconds, megabytes, peakMegabytes } = await usageOf(app);
    const { size } = await stat(projectPathsOf(folder).snapshot);
    const figures = {
      pages,
      seconds: (performance.now() - startedAt) / 1000,
      'CPU seconds': cpuSeconds,
      'MB of memory': megabytes,
      'MB at the peak': peakMegabytes,
      "MB in the database's last snapshot": size / 2 ** 20,
    };
    console.log(
      Object.entries(figures)
        .map(([name, figure]) => `${Math.round(figure)} ${name}`)
        .join(', '),
    );
  }
}
