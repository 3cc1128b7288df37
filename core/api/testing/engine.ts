import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { roomForLexicon } from '../../greek/lexicon/files.ts';
import { lexiconFolder } from '../../greek/testing/lexicon.ts';
import { scratchFolder } from '../../store/testing/projects.ts';
import { Engine } from '../engine.ts';
import { connectDirectly } from '../transports.ts';

/** One for all engines, since every 64 MB that they leave behind would cost a full collection. */
const lexiconRoom = roomForLexicon(lexiconFolder);

/** An engine without threads, closed when the test ends. It saves files into `folder`. */
export async function startEngine(host = {}) {
  const folder = await scratchFolder();
  const engine = new Engine({
    kind: 'browser',
    runtime: { threadFile: null, lexiconFolder, lexiconRoom },
    dataFolder: join(folder, 'data'),
    projectsFolder: join(folder, 'projects'),
    async saveFile(name, write) {
      await write(join(folder, name));
      return { kind: 'saved', path: join(folder, name) };
    },
    ...host,
  });
  onTestFinished(() => engine.close());
  return { engine, api: connectDirectly(engine), folder };
}

/** The same, with a new project open in `folder`/project. */
export async function startWithProject(host = {}) {
  const started = await startEngine(host);
  await started.api.projects.open({ folder: join(started.folder, 'project'), mode: 'create' });
  return started;
}
