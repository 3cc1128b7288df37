import { createReadStream } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Problem } from '../model/problem.ts';
import { SEGMENT_NAME } from '../store/archive/archive.ts';
import { holdsProject, nearestFolder } from '../store/disk/folders.ts';
import { isProjectEntry } from '../store/disk/paths.ts';
import { HEADER_BYTES, hasProjectHeader } from '../store/disk/recover.ts';

/** Some disks ignore case, and Windows also drops a name's last dots and spaces, and reads `:` as a stream of the file. */
function plainName(path: string): string {
  return basename(path)
    .toLowerCase()
    .replace(/:.*|[. ]+$/s, '');
}

/** The file need not exist: a stray `journal` would keep its project from opening. */
function isInProject(path: string): boolean {
  const folder = dirname(path);
  return folder !== path && ((isProjectEntry(plainName(path)) && holdsProject(folder)) || isInProject(folder));
}

/** A database or a segment that is kept elsewhere, and that a project may link to. */
async function isProjectData(path: string): Promise<boolean> {
  if (!(await stat(path).catch(() => null))?.isFile()) return false;
  const header = await buffer(createReadStream(path, { end: HEADER_BYTES })).catch(() => null);
  return SEGMENT_NAME.test(basename(path)) || (header !== null && hasProjectHeader(header));
}

async function withoutLinks(path: string): Promise<string> {
  const existing = nearestFolder(path);
  return join(await realpath(existing), relative(existing, path));
}

/** Refuses an absolute path that leads to any project's own files, however it is spelled. */
export async function requireOutsideProjects(path: string): Promise<void> {
  const real = await withoutLinks(path);
  if (!isInProject(path) && !isInProject(real) && !(await isProjectData(real))) return;
  const message = `${path} belongs to a Parea project, so nothing was written. Choose another name or folder.`;
  throw new Problem('project-file', message, { path });
}
