import { basename } from 'node:path';
import { Problem } from '../model/problem.ts';
import type { Project } from '../store/project.ts';
import type { Delivery, EngineHost } from './host.ts';

/** Writes to `path` when a command gave one, and otherwise where the host has the analyst choose. */
export async function deliver(
  host: EngineHost,
  { path, name }: { path: string | undefined; name: string },
  write: (path: string) => Promise<void>,
): Promise<Delivery> {
  if (host.saveFile) return host.saveFile(name, write);
  if (!path) throw new Problem('bad-input', 'Say where the file goes.', { cause: 'no path' });
  await write(path);
  return { kind: 'saved', path };
}

/** A project may be named after a person, so a pseudonymised file does not take its name. */
export function fileNameFor(project: Project, ending: string, pseudonymise = false): string {
  return `${pseudonymise ? 'pseudonymised' : basename(project.folder)}${ending}`;
}
