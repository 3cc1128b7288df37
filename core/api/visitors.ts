import type { Dispatcher } from 'undici';
import type { Project } from '../store/project.ts';
import { isSample } from '../store/sample-mark.ts';
import type { Visitor } from '../visit/visitor.ts';
import type { Threads } from './threads.ts';

/** The sample's sites are answered from memory, and are loaded only when they are needed. */
export async function dispatcherFor(project: Project): Promise<Dispatcher | undefined> {
  if (!isSample.read(project.database)) return undefined;
  return (await import('../../resources/sample/index.ts')).sampleDispatcher();
}

export async function openLocalVisitor(project: Project, threads: Threads): Promise<Visitor> {
  const { LocalVisitor } = await import('../visit/local-visitor.ts');
  return new LocalVisitor(
    { concurrency: threads.count, read: (request, signal) => threads.run('read', request, signal) },
    { dispatcher: await dispatcherFor(project) },
  );
}
