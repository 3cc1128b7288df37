import { QueryObserver } from '@tanstack/react-query';
import { create } from 'zustand';
import type { Command, Topic } from '../../core/model/announcement.ts';
import { runCommand } from './commands.ts';
import { api } from './connection.ts';
import { openFolder } from './project-store.ts';
import { queries, queryClient } from './queries.ts';
import { Refresher, subjectOf } from './refresher.ts';

export const useEngineGone = create(() => false);

/** Nothing of one project may show in the next. */
function forgetEachProjectLeft(): void {
  new QueryObserver(queryClient, queries.projects.current.queryOptions()).subscribe(({ data }) => {
    const folder = data?.folder ?? null;
    if (folder === openFolder.getState()) return;
    queryClient.removeQueries({ predicate: (query) => subjectOf(query) !== 'app' && subjectOf(query) !== 'projects' });
    openFolder.setState(folder, true);
  });
}

/** Keeps the window in step with the engine for as long as the engine is there. */
export async function followAnnouncements(): Promise<void> {
  const refresher = new Refresher(queryClient);
  forgetEachProjectLeft();
  try {
    for await (const announcement of await api.app.announcements()) {
      const [kind, name] = announcement.split(':') as ['changed', Topic] | ['command', Command];
      if (kind === 'changed') refresher.changed(name);
      else runCommand(name);
    }
  } catch {
    // However the stream ends, it means the same.
  }
  useEngineGone.setState(true);
}
