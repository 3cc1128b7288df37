import type { WindowState } from '../model/graph/view.ts';
import { Problem } from '../model/problem.ts';
import { type OpenOptions, Project, projectFolderOf } from '../store/project.ts';
import { Announcer } from './announcer.ts';
import type { EngineHost } from './host.ts';
import { PreferencesFile } from './preferences-file.ts';
import { Threads } from './threads.ts';
import { Workspace } from './workspace.ts';

/** What every host builds once. It has at most one project open. */
export class Engine {
  readonly host: EngineHost;
  readonly threads: Threads;
  readonly preferences: PreferencesFile;
  readonly announcer = new Announcer();
  /** For a reload. It names people, so it is held in memory alone, and no longer than its project is open. */
  windowState: WindowState | null = null;
  #workspace: Workspace | null = null;
  /** Opening and closing take turns, so that a double click cannot open a project twice. */
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(host: EngineHost) {
    this.host = host;
    this.threads = new Threads(host.runtime);
    this.preferences = new PreferencesFile(host.dataFolder);
  }

  get workspace(): Workspace | null {
    return this.#workspace;
  }

  requireWorkspace(): Workspace {
    if (!this.#workspace) throw new Problem('no-project', 'No project is open.');
    return this.#workspace;
  }

  /** The project that was open stays so if this one cannot be opened. */
  openProject(path: string, mode: OpenOptions['mode']): Promise<Workspace> {
    return this.#inTurn(async () => {
      const current = this.#workspace?.project;
      if (current?.folder === projectFolderOf(path)) {
        if (!current.failure) return this.requireWorkspace();
        await this.#replaceWorkspace(null);
      }
      const workspace = new Workspace(await Project.open(path, { mode }), this);
      await this.#replaceWorkspace(workspace);
      if (mode !== 'read') await workspace.erasures.finish();
      return workspace;
    });
  }

  closeProject(): Promise<void> {
    return this.#inTurn(() => this.#replaceWorkspace(null));
  }

  close(): Promise<void> {
    return this.closeProject().finally(() => this.threads.close());
  }

  async #replaceWorkspace(next: Workspace | null): Promise<void> {
    const previous = this.#workspace;
    this.#workspace = next;
    this.windowState = null;
    this.announcer.announce('changed:project');
    await previous?.close();
  }

  #inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
    const turn = this.#lastTurn.then(action);
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }
}
