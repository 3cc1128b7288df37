import { startEngine } from './engine.ts';

/** An engine whose open project holds the whole sample, crawled with no delay. It takes a few seconds. */
export async function harvestSample(settings = {}, host = {}) {
  const started = await startEngine(host);
  await started.api.projects.openSample();
  await started.api.harvest.startSample({ settings: { delayMs: 0, ...settings } });
  return { ...started, status: await started.api.harvest.ended() };
}
