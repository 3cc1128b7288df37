import { homedir } from 'node:os';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { EngineHost } from '../core/api/host.ts';

/** The same for every host, so that they share preferences. `PAREA_HOME` puts both in one folder. */
export function userFolders(): Pick<EngineHost, 'dataFolder' | 'projectsFolder'> {
  const home = process.env.PAREA_HOME;
  return home
    ? { dataFolder: join(home, 'data'), projectsFolder: join(home, 'projects') }
    : { dataFolder: envPaths('parea', { suffix: '' }).data, projectsFolder: join(homedir(), 'Parea') };
}
