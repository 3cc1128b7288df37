import { onTestFinished } from 'vitest';
import { startSite } from './server.ts';

/** `startSite`, closed when the test ends. */
export async function serve(pages) {
  const site = await startSite(pages);
  onTestFinished(site.close);
  return site;
}
