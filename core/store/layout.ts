import { join } from 'node:path';

/** Where a project folder keeps each thing. docs/project-format.md describes them. */
export function layoutOf(folder: string) {
  return {
    snapshot: join(folder, 'project.sqlite'),
    journal: join(folder, 'journal'),
    archive: join(folder, 'pages'),
    searchIndex: join(folder, 'search.sqlite'),
    log: join(folder, 'parea.log'),
  };
}
