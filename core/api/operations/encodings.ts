import { z } from 'zod';
import { encodingOf } from '../../extract/decode.ts';
import { isGarbled } from '../../extract/garbled.ts';
import type { Source } from '../../model/pages/findings.ts';
import { Problem } from '../../model/problem.ts';
import { siteEncodings } from '../../store/decisions/site-encodings.ts';
import { loadSource } from '../../store/pages/versions.ts';
import type { Project } from '../../store/project.ts';
import { likelyGarbledIds } from '../../store/queries/versions.ts';
import { siteOf } from '../../url/site.ts';
import { projectOperation } from '../operation.ts';

const MAX_SAMPLED_PAGES = 20;

function needsChoice(source: Source | null): source is Source {
  return source !== null && isGarbled(source.body, encodingOf({ ...source, encoding: undefined }));
}

function storedSources({ database, archive }: Project, site: string): Promise<(Source | null)[]> {
  return Promise.all(
    likelyGarbledIds(database, site, MAX_SAMPLED_PAGES).map((id) => loadSource(database, archive, id)),
  );
}

/** The choice itself is a decision, `set-encoding`. */
export const encodings = {
  /** `openPageId` is a page of the site that the Inspector has open, and that may not be stored. */
  samples: projectOperation
    .input(z.object({ site: z.string(), openPageId: z.string().optional() }))
    .handler(async ({ context: { engine, workspace }, input: { site, openPageId } }) => {
      const { project, openPages } = workspace;
      const open = openPageId ? openPages.get(openPageId).source : null;
      const garbled = [open, ...(await storedSources(project, site))].filter(needsChoice);
      const cause = `The project has no garbled page of ${site}.`;
      if (garbled.length === 0) throw new Problem('bad-input', cause, { cause });
      const samples = await engine.threads.runInTime('encodingSamples', garbled);
      return { samples, chosen: siteEncodings(project.database).get(site) ?? null };
    }),

  /** Null for an open page that needs no choice. */
  ofPage: projectOperation.input(z.object({ id: z.string() })).handler(({ context: { workspace }, input }) => {
    const { source } = workspace.openPages.get(input.id);
    return needsChoice(source) ? { site: siteOf(source.url), chosen: source.encoding ?? null } : null;
  }),
};
