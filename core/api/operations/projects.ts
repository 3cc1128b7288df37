import { basename, join } from 'node:path';
import { z } from 'zod';
import { plainProblem } from '../../model/problem.ts';
import { holdsProject, listFolder, nearestFolder, newProjectFolder } from '../../store/disk/folders.ts';
import type { OpenOptions, Project } from '../../store/project.ts';
import { isSample } from '../../store/sample-mark.ts';
import { renewSample, sampleHoldsWork } from '../../store/sample-project.ts';
import type { Engine } from '../engine.ts';
import { operation } from '../operation.ts';

const MAX_RECENT = 8;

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

async function open(engine: Engine, folder: string, mode: OpenOptions['mode']) {
  const description = describe((await engine.openProject(folder, mode)).project);
  if (engine.host.kind !== 'cli' && !description.isSample) await remember(engine, description.folder);
  return description;
}

function sampleFolder(engine: Engine): string {
  return join(engine.host.dataFolder, 'sample');
}

export const projects = {
  current: operation.handler(({ context: { engine } }) => engine.workspace && describe(engine.workspace.project)),

  recent: operation.handler(async ({ context: { engine } }) => {
    const { recent } = await engine.preferences.read();
    return recent.filter(({ folder }) => holdsProject(folder)).map((one) => ({ ...one, name: basename(one.folder) }));
  }),

  open: operation
    .input(z.object({ folder: z.string().min(1), mode: z.enum(['read', 'write', 'create']) }))
    .handler(({ context: { engine }, input }) => open(engine, input.folder, input.mode)),

  /** Never opens one that exists. */
  create: operation
    .input(z.object({ name: z.string(), parent: z.string().min(1).optional() }))
    .handler(async ({ context: { engine }, input }) =>
      open(engine, await newProjectFolder(input.parent ?? engine.host.projectsFolder, input.name), 'create'),
    ),

  sampleHoldsWork: operation.handler(({ context: { engine } }) => sampleHoldsWork(sampleFolder(engine))),

  /** Begins the sample again, empty, unless that would lose the analyst's work on it and they have not agreed. */
  openSample: operation
    .input(z.object({ discardWork: z.boolean() }).optional())
    .handler(async ({ context: { engine }, input }) => {
      const folder = sampleFolder(engine);
      await engine.closeProject();
      const isNew = input?.discardWork || !(await sampleHoldsWork(folder));
      if (isNew) await renewSample(folder);
      return { ...(await open(engine, folder, 'write')), isNew };
    }),

  close: operation.handler(({ context: { engine } }) => engine.closeProject()),

  chooseFolder: operation
    .input(z.object({ title: z.string() }))
    .handler(async ({ context: { engine }, input }) => (await engine.host.chooseFolder?.(input.title)) ?? null),

  /** For a host with no dialog of its own. Null starts at the projects' folder. */
  listFolder: operation
    .input(z.object({ folder: z.string().min(1).nullable() }))
    .handler(({ context: { engine }, input }) => listFolder(input.folder ?? nearestFolder(engine.host.projectsFolder))),
};
