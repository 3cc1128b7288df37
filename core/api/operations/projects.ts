import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import type { Problem } from '../../model/problem.ts';
import { layoutOf } from '../../store/layout.ts';
import type { Project } from '../../store/project.ts';
import { isSample } from '../../store/sample-mark.ts';
import type { Engine } from '../engine.ts';
import { operation } from '../operation.ts';

const MAX_RECENT = 8;

function plainProblem({ code, message, details }: Problem) {
  return { code, message, data: details };
}

function describe(project: Project) {
  return {
    folder: project.folder,
    name: basename(project.folder),
    isSample: isSample.read(project.database),
    failure: project.failure && plainProblem(project.failure),
    warnings: project.warnings.map(plainProblem),
  };
}

async function remember(engine: Engine, folder: string): Promise<void> {
  await engine.preferences.update(({ recent }) => ({
    recent: [{ folder, openedAt: Date.now() }, ...recent.filter((one) => one.folder !== folder)].slice(0, MAX_RECENT),
  }));
}

export const projects = {
  current: operation.handler(({ context: { engine } }) => engine.workspace && describe(engine.workspace.project)),

  recent: operation.handler(async ({ context: { engine } }) => {
    const { recent } = await engine.preferences.read();
    return recent
      .filter(({ folder }) => existsSync(layoutOf(folder).snapshot))
      .map((one) => ({ ...one, name: basename(one.folder) }));
  }),

  open: operation
    .input(z.object({ folder: z.string().min(1), mode: z.enum(['read', 'write', 'create']) }))
    .handler(async ({ context: { engine }, input }) => {
      const { project } = await engine.openProject(input.folder, input.mode);
      if (engine.host.kind !== 'cli') await remember(engine, project.folder);
      return describe(project);
    }),

  /** Begins the sample again, empty. */
  openSample: operation.handler(async ({ context: { engine } }) => {
    const folder = join(engine.host.dataFolder, 'sample');
    await engine.closeProject();
    await rm(folder, { recursive: true, force: true });
    const { project } = await engine.openProject(folder, 'create');
    project.write((writer) => isSample.write(writer, true));
    await project.saved();
    engine.announcer.announce('changed:project');
    return describe(project);
  }),

  close: operation.handler(({ context: { engine } }) => engine.closeProject()),

  chooseFolder: operation
    .input(z.object({ title: z.string() }))
    .handler(async ({ context: { engine }, input }) => (await engine.host.chooseFolder?.(input.title)) ?? null),
};
