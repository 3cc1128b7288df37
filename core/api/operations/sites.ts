import { z } from 'zod';
import { noStoredCopy } from '../../inspect/open-pages.ts';
import { siteReadingOf } from '../../inspect/site-reading.ts';
import { withSiteEncoding } from '../../store/decisions/site-encodings.ts';
import { loadSource } from '../../store/pages/versions.ts';
import { firstAccountPlaceOn } from '../../store/queries/page-accounts.ts';
import { projectOperation } from '../operation.ts';

/** How a site was read. Changing what a kind of page is, is a decision: `set-role`. */
export const sites = {
  reading: projectOperation
    .input(z.object({ site: z.string() }))
    .handler(async ({ context: { engine, workspace }, input: { site } }) => {
      const { structure } = await workspace.network.current();
      return siteReadingOf(workspace.project.database, structure, site, (request) =>
        engine.threads.run('siteKinds', request),
      );
    }),

  /** A stored page, drawn with no request, and the `place` of the first person that it gave. */
  example: projectOperation
    .input(z.object({ versionId: z.int() }))
    .handler(async ({ context: { engine, workspace }, input }) => {
      const { database, archive } = workspace.project;
      const stored = await loadSource(database, archive, input.versionId);
      if (!stored) throw noStoredCopy();
      const source = withSiteEncoding(database, stored);
      const { view } = await engine.threads.runInTime('draw', { source, assets: new Map() });
      return { view, place: firstAccountPlaceOn(database, input.versionId) };
    }),
};
