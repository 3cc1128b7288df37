import { rm } from 'node:fs/promises';
import { decisionsInForce } from './decisions/decisions.ts';
import { makeFolder } from './disk/files.ts';
import { holdsProject } from './disk/folders.ts';
import { lockFolder } from './disk/lock.ts';
import { Project } from './project.ts';
import { isSample } from './sample-mark.ts';

/** Whether the analyst has put anything of their own into the sample: a decision, or an imported page. */
export async function sampleHoldsWork(folder: string): Promise<boolean> {
  if (!holdsProject(folder)) return false;
  const project = await Project.open(folder, { mode: 'read' }).catch(() => null);
  // One that cannot be read may hold anything.
  if (!project) return true;
  const hasImports = project.database.value('SELECT 1 FROM versions WHERE imported LIMIT 1') !== undefined;
  const hasDecisions = decisionsInForce(project.database).length > 0;
  await project.close();
  return hasImports || hasDecisions;
}

/** Leaves an empty project that is marked as the sample. One that another Parea has open is left alone. */
export async function renewSample(folder: string): Promise<void> {
  await makeFolder(folder);
  const unlock = await lockFolder(folder);
  await rm(folder, { recursive: true, force: true }).finally(unlock);
  const project = await Project.open(folder, { mode: 'create' });
  project.write((writer) => isSample.write(writer, true));
  await project.close();
}
