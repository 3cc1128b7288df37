import type { Dispatcher } from 'undici';
import type { Project } from '../store/project.ts';
import { isSample } from '../store/sample-mark.ts';
import type { Drawer } from '../visit/drawer.ts';
import type { PageReaders } from '../visit/reading/reading-queue.ts';
import type { Visitor } from '../visit/visitor.ts';
import type { EngineHost } from './host.ts';
import type { Threads } from './threads.ts';

/** The sample's sites are answered from memory, and are loaded only when they are needed. */
export async function dispatcherFor(project: Project): Promise<Dispatcher | undefined> {
  if (!isSample.read(project.database)) return undefined;
  return (await import('../../resources/sample/index.ts')).sampleDispatcher();
}

/** Undefined if no browser is installed. */
export async function drawerOf(host: EngineHost): Promise<Drawer | undefined> {
  const path = host.findBrowser?.();
  return path ? new (await import('../browser/browser-drawer.ts')).BrowserDrawer(path) : undefined;
}

export async function visitorOn(
  threads: Threads,
  share: Omit<PageReaders, 'read'>,
  host: EngineHost,
  dispatcher?: Dispatcher,
): Promise<Visitor> {
  const { LocalVisitor } = await import('../visit/local-visitor.ts');
  return new LocalVisitor(
    { ...share, read: (requests, signal) => threads.run('readEach', requests, signal) },
    { dispatcher, systemProxy: host.systemProxy },
    await drawerOf(host),
  );
}

/** No worker can reach the sample, so this machine always visits it. */
export async function openVisitor(
  project: Project,
  threads: Threads,
  workers: Visitor | null,
  host: EngineHost,
): Promise<Visitor> {
  const dispatcher = await dispatcherFor(project);
  const share = { concurrency: threads.spareCores, inTurn: threads.onSpareCore };
  return workers && !dispatcher ? workers : visitorOn(threads, share, host, dispatcher);
}
