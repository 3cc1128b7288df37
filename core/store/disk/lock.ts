// Each writer makes a file named for itself and then looks for others', so two that start together cannot both win.

import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { codeOf, Problem } from '../../model/problem.ts';
import { bootMarkOf, isAnotherProcess } from './process-start.ts';

interface Holder {
  pid: number;
  startedAtMs: number;
  host: string;
}

const LOCK_NAME = /^lock-(\d+)-(\d+)-(.+)$/;

function thisProcess(): Holder {
  return { pid: process.pid, startedAtMs: Math.floor(performance.timeOrigin), host: encodeURIComponent(hostname()) };
}

function holderNamed(name: string): Holder | null {
  const [, pid, startedAtMs, host] = LOCK_NAME.exec(name) ?? [];
  return host ? { pid: Number(pid), startedAtMs: Number(startedAtMs), host } : null;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

async function mayBeAlive(file: string, { pid, host, startedAtMs }: Holder, self: Holder): Promise<boolean> {
  if (host !== self.host) return true;
  if (pid === self.pid || !isRunning(pid)) return false;
  const bootMark = await readFile(file, 'utf8').catch(() => '');
  return !(await isAnotherProcess(pid, { bootMark, startedAtMs }));
}

function inUse(file: string, { pid, host }: Holder): Problem {
  const message =
    `The project is in use by another Parea (process ${pid} on ${host}). Close that one first. ` +
    `If it is no longer running, delete ${file}.`;
  return new Problem('project-in-use', message, { pid, host, file });
}

/** Makes this process the folder's one writer, and returns the function that lets go. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const self = thisProcess();
  const ownName = `lock-${self.pid}-${self.startedAtMs}-${self.host}`;
  const ownFile = join(folder, ownName);
  const release = () => rm(ownFile, { force: true });
  await writeFile(ownFile, await bootMarkOf(self.pid), { flag: 'wx' }).catch(async (error: unknown) => {
    if (codeOf(error) === 'EEXIST') throw inUse(ownFile, self);
    // A full disk has no room for the mark, and the name alone locks too.
    await writeFile(ownFile, '');
  });
  for (const name of await readdir(folder)) {
    const holder = name === ownName ? null : holderNamed(name);
    if (!holder) continue;
    if (await mayBeAlive(join(folder, name), holder, self)) {
      await release();
      throw inUse(join(folder, name), holder);
    }
    await rm(join(folder, name), { force: true });
  }
  return release;
}
