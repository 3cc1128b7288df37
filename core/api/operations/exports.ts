import { z } from 'zod';
import { choose, nobodyAt } from '../../export/choose.ts';
import { methodsNote } from '../../export/methods/note.ts';
import { pseudonymsOf } from '../../export/pseudonyms.ts';
import { report, requireReportable } from '../../export/report/report.ts';
import { tabulate } from '../../export/tabulate.ts';
import { withWeakTies } from '../../export/weak-ties.ts';
import { FORMATS, writeExport, writeTables } from '../../export/write.ts';
import { canBeDynamic, EXPORT_FORMATS, exportScopeSchema } from '../../model/graph/export.ts';
import { Problem } from '../../model/problem.ts';
import { auditResults } from '../../network/audit/results.ts';
import { historyOf } from '../../network/time/history.ts';
import { reasonCounts } from '../../store/harvest/page-counts.ts';
import { deliver, fileNameFor } from '../deliver.ts';
import { projectOperation } from '../operation.ts';
import { reportPartsOf } from '../report-parts.ts';

const requestSchema = exportScopeSchema.extend({
  format: z.enum(EXPORT_FORMATS),
  language: z.enum(['en', 'el']).default('en'),
  /** Only for a host with no way of its own to save a file. For `csv` it is then a folder. */
  path: z.string().min(1).optional(),
});

export const exportOperations = {
  count: projectOperation.input(exportScopeSchema).handler(async ({ context: { workspace }, input }) => {
    const { graph, undatedTies } = await choose(workspace, await workspace.network.recent(), input);
    return { people: graph.people.length, ties: graph.ties.length, undatedTies };
  }),

  save: projectOperation.input(requestSchema).handler(async ({ context: { engine, workspace }, input, signal }) => {
    const { project } = workspace;
    const { format, path, language, pseudonymise, dynamic } = input;
    if (dynamic && !canBeDynamic(format)) {
      const cause = 'Only gexf and gexf-1.2 can be dynamic.';
      throw new Problem('bad-input', cause, { cause });
    }
    const derivation = await workspace.network.current();
    const stranger = input.selection?.find((key) => !derivation.personOf(key));
    if (stranger && path) throw nobodyAt(stranger);
    const { graph, focus, undatedTies } = await choose(workspace, derivation, input);
    const save = async (ending: string, write: (path: string) => Promise<void>) => ({
      delivery: await deliver(engine.host, { path, name: fileNameFor(project, ending, pseudonymise) }, write),
      people: graph.people.length,
      ties: graph.ties.length,
      undatedTies,
    });

    if (format === 'methods') {
      const { settings } = workspace.harvest;
      const harvest = { status: workspace.harvest.status(), settings, reasons: reasonCounts(project.database, null) };
      const { graph: measured } = await workspace.network.filtering.of(derivation, input.filter);
      const analysis = await workspace.analysis.summary(derivation, input.filter, signal);
      const audits = await auditResults(project.database, (subject) =>
        workspace.network.digests.of(derivation, subject),
      );
      const note = methodsNote(project.database, {
        harvest,
        graph,
        measured,
        analysis,
        audits,
        undatedTies,
        scope: input,
        language,
        madeAt: Date.now(),
      });
      return save('-methods.txt', (file) => writeExport(file, note));
    }
    if (format === 'report') {
      if (pseudonymise) throw new Problem('report-names', 'A report names people, so it cannot be pseudonymised.');
      requireReportable(graph);
      const parts = reportPartsOf(engine.threads, project, derivation, signal);
      return save('.html', (file) => writeExport(file, report(parts, graph, { ...input, madeAt: Date.now() })));
    }
    const weakTies = () => workspace.search.complete().then(() => workspace.search.namedTogether(derivation));
    return save(`.${FORMATS[format].extension}`, async (file) => {
      // Measured before the weak ties join, which are no friendships.
      const annotations = await workspace.analysis.annotate(derivation, { ...input, focus }, signal);
      const whole = input.namedTogether ? withWeakTies(graph, await weakTies()) : graph;
      const kept = await workspace.network.filtering.of(derivation, input.filter);
      const history = dynamic ? await historyOf(derivation, kept) : undefined;
      const table = tabulate(whole, annotations, input, pseudonymsOf(project.database), history);
      await (file === path ? writeTables(table, format, file) : writeExport(file, FORMATS[format].content(table)));
    });
  }),
};
