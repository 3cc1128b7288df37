import { z } from 'zod';
import { captureYears } from '../../crawl/archive/capture-years.ts';
import { PoliteFetcher } from '../../crawl/polite-fetcher.ts';
import { seedsOfSite } from '../../store/harvest/seeds.ts';
import { datedSeeds } from '../../store/pages/captures.ts';
import { projectOperation } from '../operation.ts';
import { dispatcherFor } from '../visitors.ts';

export const archive = {
  /** The seeds that are read from a web archive, each with its time. */
  dates: projectOperation.handler(({ context }) =>
    datedSeeds(context.workspace.project.database).map(({ url, at }) => ({ url, at })),
  ),

  /** What to ask an archive for in place of a site. Makes no request. */
  seedsOf: projectOperation
    .input(z.object({ site: z.string() }))
    .handler(({ context, input }) => seedsOfSite(context.workspace.project.database, input.site)),

  /** Asks the archive in the settings, which thereby learns of the address. */
  years: projectOperation
    .input(z.object({ url: z.url({ protocol: /^https?$/ }) }))
    .handler(async ({ context: { engine, workspace }, input, signal }) => {
      const { webArchive, allowPrivate, contact, delayMs } = workspace.harvest.settings;
      const routes = { dispatcher: await dispatcherFor(workspace.project), systemProxy: engine.host.systemProxy };
      const fetcher = new PoliteFetcher({ ...routes, allowPrivate, contact, delayMs: delayMs ?? undefined, signal });
      // A running harvest may be asking the same archive, which gets one request at a time.
      return workspace.harvest
        .interrupt(() => captureYears(fetcher, webArchive, input.url))
        .finally(() => fetcher.close());
    }),
};
