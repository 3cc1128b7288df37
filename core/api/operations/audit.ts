import { z } from 'zod';
import { auditPlanSchema, MAX_MISSED_ON_PAGE, VERDICTS } from '../../model/decisions/audit.ts';
import { Problem } from '../../model/problem.ts';
import { drawFacts, sampler } from '../../network/audit/draw.ts';
import { factInQuestion, pageInQuestion } from '../../network/audit/exhibits.ts';
import { auditablePages } from '../../network/audit/population.ts';
import { auditResults } from '../../network/audit/results.ts';
import type { Records } from '../../network/evidence/sightings.ts';
import {
  auditedFacts,
  auditedPages,
  judgeFact,
  judgePage,
  replaceAuditedFacts,
  replaceAuditedPages,
} from '../../store/decisions/audits.ts';
import { loadSource } from '../../store/pages/versions.ts';
import { titleOfVersion } from '../../store/queries/versions.ts';
import { projectOperation } from '../operation.ts';

const item = z.object({ id: z.int() });

const auditOperation = projectOperation.use(async ({ context: { workspace }, next }) =>
  next({ context: { derivation: await workspace.network.recent(), database: workspace.project.database } }),
);

function pageAt(records: Records, id: number) {
  const page = auditedPages(records.database).find((one) => one.id === id);
  const question = page && pageInQuestion(records, page.versionId);
  return question ? { ...question, missed: page.missed } : null;
}

export const audit = {
  results: auditOperation.handler(({ context: { workspace, database, derivation } }) =>
    auditResults(database, (subject) => workspace.network.digests.of(derivation, subject)),
  ),

  /** Replaces the subject's sample and its answers. */
  draw: projectOperation.input(auditPlanSchema).handler(async ({ context: { workspace }, input }) => {
    const { project, network } = workspace;
    const { subject, seed } = input;
    const derivation = await network.current();
    const draw = { subject, seed, drawnAt: Date.now(), digest: await network.digests.of(derivation, subject) };
    const nothing = () =>
      new Problem(
        'nothing-to-audit',
        'There is nothing to draw a sample from yet. Harvest or import some pages first.',
      );
    if (subject === 'facts') {
      const { strata, facts } = drawFacts(derivation.graph, input);
      if (facts.length === 0) throw nothing();
      const size = strata.reduce((sum, stratum) => sum + stratum.size, 0);
      project.write((writer) => replaceAuditedFacts(writer, { ...draw, size, strata }, facts));
    } else {
      const all = auditablePages({ derivation, database: project.database });
      if (all.length === 0) throw nothing();
      const drawn = sampler(seed)(all, input.size);
      project.write((writer) => replaceAuditedPages(writer, { ...draw, size: all.length, strata: [] }, drawn));
    }
    await project.saved();
  }),

  /** Null for what is no longer in the network. */
  fact: auditOperation.input(item).handler(({ context, input }) => {
    const fact = auditedFacts(context.database).find(({ id }) => id === input.id);
    return fact ? factInQuestion(context, fact) : null;
  }),

  page: auditOperation.input(item).handler(({ context, input }) => pageAt(context, input.id)),

  /** A stored page, ready to draw; null if there is no copy. It leaves the Inspector's open pages alone. */
  view: projectOperation.input(z.object({ versionId: z.int() })).handler(async ({ context, input }) => {
    const { database, archive } = context.workspace.project;
    const source = await loadSource(database, archive, input.versionId);
    if (!source) return null;
    const { view } = await context.engine.threads.runInTime('draw', { source, assets: new Map() });
    return { view, title: titleOfVersion(database, input.versionId) };
  }),

  judgeFact: projectOperation
    .input(item.extend({ verdict: z.enum(VERDICTS) }))
    .handler(async ({ context: { workspace }, input }) => {
      workspace.project.write((writer) => judgeFact(writer, input.id, input.verdict));
      await workspace.project.saved();
    }),

  /** `missed` is null when the analyst is unsure. */
  judgePage: auditOperation
    .input(item.extend({ missed: z.int().min(0).max(MAX_MISSED_ON_PAGE).nullable() }))
    .handler(async ({ context, input: { id, missed } }) => {
      const { project } = context.workspace;
      const found = pageAt(context, id)?.people.length ?? 0;
      const verdict = missed === null ? 'unsure' : missed > 0 ? 'wrong' : 'right';
      project.write((writer) => judgePage(writer, { id, verdict, found, missed: missed ?? 0 }));
      await project.saved();
    }),
};
