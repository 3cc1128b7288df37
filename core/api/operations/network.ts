import { z } from 'zod';
import { screenFor } from '../../export/details/screen.ts';
import { pseudonymsOf } from '../../export/pseudonyms.ts';
import { writeExport } from '../../export/write.ts';
import { filterSchema } from '../../model/graph/graph.ts';
import { FIGURE_FORMATS, MAX_DRAWN_PEOPLE, sceneRequestSchema } from '../../model/graph/scene.ts';
import { choicesOf } from '../../network/view/choices.ts';
import { recallOverview } from '../../network/view/last-overview.ts';
import { deliver } from '../deliver.ts';
import { projectOperation } from '../operation.ts';
import { views } from './views.ts';

const figureSchema = z.object({ format: z.enum(FIGURE_FORMATS), base64: z.base64() });

/** A request that is aborted ends the thread that works on it. */
export const network = {
  views,

  prepare: projectOperation.handler(async ({ context }) => {
    await context.workspace.analysis.prepare();
  }),

  counts: projectOperation
    .input(filterSchema)
    .handler(({ context, input }) => context.workspace.analysis.counts(input)),

  choices: projectOperation.handler(async ({ context }) => choicesOf((await context.workspace.network.recent()).graph)),

  scene: projectOperation
    .input(sceneRequestSchema)
    .handler(({ context, input, signal }) => context.workspace.analysis.scene(input, signal)),

  /** It answers at once, where `scene` waits for the graph. */
  lastOverview: projectOperation.handler(({ context }) => recallOverview(context.workspace.project.database)),

  structure: projectOperation
    .input(filterSchema)
    .handler(({ context, input, signal }) => context.workspace.analysis.structure(input, signal)),

  layOutAfresh: projectOperation.handler(({ context, signal }) => context.workspace.analysis.layOutAfresh(signal)),

  /** The labels that a pseudonymised export gives these people. */
  pseudonyms: projectOperation.input(z.array(z.string()).max(MAX_DRAWN_PEOPLE)).handler(({ context, input }) => {
    const pseudonymOf = pseudonymsOf(context.workspace.project.database);
    return input.map((person) => pseudonymOf(person).label);
  }),

  /** The labels that any other export gives them. On a mailing list a name is often an email address. */
  labels: projectOperation.input(z.array(z.string()).max(MAX_DRAWN_PEOPLE)).handler(async ({ context, input }) => {
    const derivation = await context.workspace.network.recent();
    return input
      .map((id) => derivation.personOf(id))
      .map((one) => (one ? screenFor({}, one.attributes)(one.label) : ''));
  }),

  /** The window draws a figure, since only it can measure text. The name says nothing of the project. */
  saveFigure: projectOperation
    .input(figureSchema)
    .handler(({ context, input }) =>
      deliver(context.engine.host, { path: undefined, name: `network.${input.format}` }, (path) =>
        writeExport(path, [Buffer.from(input.base64, 'base64')]),
      ),
    ),
};
