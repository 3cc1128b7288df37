// All that the engine needs from whatever runs it.

import type { SystemProxy } from '../visit/http/routes.ts';

/** The built files that the engine loads while it runs. */
export interface Runtime {
  /** The entry of a worker thread. Null runs every task on the calling thread. */
  threadFile: string | null;
  /** The entry of the thread that holds the search index. Without it, the index is on the calling thread. */
  searchThreadFile?: string;
  lexiconFolder: string;
}

export type Delivery =
  | { kind: 'saved'; path: string }
  /** The window fetches the file from this address. */
  | { kind: 'download'; url: string }
  | { kind: 'cancelled' };

export interface EngineHost {
  kind: 'desktop' | 'browser' | 'cli';
  runtime: Runtime;
  /** Holds the preferences and the sample. */
  dataFolder: string;
  /** Where new projects go unless the analyst chooses. */
  projectsFolder: string;
  systemProxy?: SystemProxy;
  /** The path of a browser to draw pages in. It is asked each time, since one may be installed meanwhile. */
  findBrowser?(): string | undefined;
  /** The system's own dialog, where there is one. Null when cancelled. */
  chooseFolder?(title: string): Promise<string | null>;
  /** Settles where a file goes, has `write` make it there, and says how it reaches the analyst. */
  saveFile?(suggestedName: string, write: (path: string) => Promise<void>): Promise<Delivery>;
}
