import { join } from 'node:path';
import { draftOf } from './files.ts';

/** A shard of the search index, or its draft. */
export const SHARD_NAME = /^[a-z_]+-\d+-[\da-f]+\.sqlite(\.part)?$/;

/** Where a project folder keeps each thing. docs/project-format.md describes them. */
export function projectPathsOf(folder: string) {
  return {
    snapshot: join(folder, 'project.sqlite'),
    journal: join(folder, 'journal'),
    archive: join(folder, 'pages'),
    searchIndex: join(folder, 'search.sqlite'),
    searchShards: join(folder, 'search-shards'),
    log: join(folder, 'parea.log'),
  };
}

/** Whether a name in a project's folder is the project's: one of the above, its draft, or a lock. */
export function isProjectEntry(name: string): boolean {
  return (
    /^lock-\d+-/.test(name) || Object.values(projectPathsOf('')).some((own) => name === own || name === draftOf(own))
  );
}
