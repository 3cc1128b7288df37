import { z } from 'zod';
import { Problem } from '../../model/problem.ts';
import { deleteSite, previewSiteDeletion } from '../../privacy/delete-site.ts';
import { finishErasure } from '../../privacy/erase.ts';
import { decisionsInForce } from '../../store/decisions/decisions.ts';
import { deleteProject, otherEntries } from '../../store/disk/delete-project.ts';
import { countReadPages } from '../../store/queries/versions.ts';
import { projectOperation } from '../operation.ts';

const aSite = z.object({ site: z.string().trim().min(1) });

/** Whole sites and projects, for good. Each is counted first. */
export const deletion = {
  previewSite: projectOperation
    .input(aSite)
    .handler(({ context: { workspace }, input }) => previewSiteDeletion(workspace.project.database, input.site)),

  /** A running crawl goes on without it. */
  site: projectOperation.input(aSite).handler(async ({ context: { engine, workspace }, input }) => {
    const { project, harvest, search } = workspace;
    await harvest.interrupt(() => {
      project.write((writer) => deleteSite(writer, input.site));
      return finishErasure(project, (ids) => search.forget(ids));
    });
    engine.announcer.announce('changed:decisions');
  }),

  previewProject: projectOperation.handler(async ({ context: { workspace } }) => {
    const { folder, database } = workspace.project;
    const { people, ties } = await workspace.network.graph();
    return {
      folder,
      pages: countReadPages(database),
      people: people.length,
      ties: ties.length,
      decisions: decisionsInForce(database).length,
      staying: await otherEntries(folder),
    };
  }),

  /** Takes the folder that was counted, since another window may have opened another project meanwhile. */
  project: projectOperation
    .input(z.object({ folder: z.string() }))
    .handler(async ({ context: { engine, workspace }, input: { folder } }) => {
      if (workspace.project.folder !== folder) throw new Problem('no-project', 'That project is no longer open.');
      // A full disk keeps a project from closing cleanly, and is a good reason to delete it.
      await engine.closeProject().catch(() => {});
      await deleteProject(folder);
      if ((await engine.preferences.read()).recent.some((one) => one.folder === folder)) {
        await engine.preferences.update(({ recent }) => ({ recent: recent.filter((one) => one.folder !== folder) }));
      }
      engine.announcer.announce('changed:project');
    }),
};
