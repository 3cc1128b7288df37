import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

/** Prints how long some work takes, and how long it holds up the thread at once. */
export async function timed<Result>(what: string, work: () => Promise<Result>): Promise<Result> {
  const stalls = monitorEventLoopDelay({ resolution: 5 });
  stalls.enable();
  await sleep(10);
  const [startedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
  const result = await work();
  // The last stall is recorded only when the monitor's timer has had its turn.
  const tookMs = performance.now() - startedAt;
  await sleep(10);
  stalls.disable();
  const { user, system } = process.cpuUsage(cpuBefore);
  const [cpuMs, stallMs] = [(user + system) / 1e3, stalls.max / 1e6];
  console.log(`${what}: ${tookMs.toFixed(0)} ms; CPU ${cpuMs.toFixed(0)} ms; longest stall ${stallMs.toFixed(0)} ms`);
  return result;
}
