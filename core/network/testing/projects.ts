import { onTestFinished } from 'vitest';
import { openProject } from '../../store/testing/projects.ts';
import { Network } from '../network.ts';
import { storeAll } from './claims.ts';

/** A project with these pages (see `storeClaims`) and decisions, closed when the test ends. */
export async function projectWith(pages, decisions = []) {
  const project = await openProject();
  const network = new Network(project.database, () => {});
  onTestFinished(() => network.close());
  await storeAll(project, pages, decisions);
  return { project, network };
}

export async function graphOf(pages, decisions = []) {
  return (await projectWith(pages, decisions)).network.graph();
}
