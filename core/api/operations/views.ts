import { z } from 'zod';
import { savedViewSchema, windowStateSchema } from '../../model/graph/view.ts';
import { deleteView, savedViews, saveView } from '../../store/decisions/saved-views.ts';
import { projectOperation } from '../operation.ts';

export const views = {
  list: projectOperation.handler(({ context }) => savedViews.read(context.workspace.project.database)),

  save: projectOperation.input(savedViewSchema).handler(async ({ context: { workspace }, input: { name, view } }) => {
    // A window may still hold somebody who has been erased.
    const derivation = await workspace.network.current();
    const exists = (key: string) => derivation.personOf(key) !== undefined;
    const {
      focus,
      selection: { people, tie },
    } = view;
    const hearts = focus.kind === 'around' ? focus.people : focus.kind === 'paths' ? [focus.from, focus.to] : [];
    const kept = {
      ...view,
      focus: hearts.every(exists) ? focus : ({ kind: 'all' } as const),
      selection: { people: people.filter(exists), tie: tie && exists(tie.from) && exists(tie.to) ? tie : null },
    };
    workspace.project.write((writer) => saveView(writer, { name, view: kept }));
    await workspace.project.saved();
  }),

  delete: projectOperation.input(z.object({ name: z.string() })).handler(async ({ context: { workspace }, input }) => {
    workspace.project.write((writer) => deleteView(writer, input.name));
    await workspace.project.saved();
  }),

  windowState: projectOperation.handler(({ context }) => context.engine.windowState),

  keepWindowState: projectOperation
    .input(z.object({ folder: z.string(), state: windowStateSchema }))
    .handler(({ context: { engine, workspace }, input }) => {
      if (input.folder === workspace.project.folder) engine.windowState = input.state;
    }),
};
