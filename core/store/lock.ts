// Each writer makes a file named for itself and then looks for others', so two that start together cannot both win.

import { readdir, rm, writeFile } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { codeOf, Problem } from '../model/problem.ts';

interface Holder {
  pid: number;
  startedAtMs: number;
  host: string;
}

const LOCK_NAME = /^lock-(\d+)-(\d+)-(.+)$/;
/** The boot time is worked out from two clocks, which drift apart. */
const BOOT_TIME_SLACK_MS = 60_000;

function thisProcess(): Holder {
  return { pid: process.pid, startedAtMs: Math.floor(performance.timeOrigin), host: encodeURIComponent(hostname()) };
}

function holderNamed(name: string): Holder | null {
  const [, pid, startedAtMs, host] = LOCK_NAME.exec(name) ?? [];
  return host ? { pid: Number(pid), startedAtMs: Number(startedAtMs), host } : null;
}

function mayBeAlive(holder: Holder, self: Holder): boolean {
  if (holder.host !== self.host) return true;
  // In both cases the number has since been given to another process.
  if (holder.pid === self.pid || holder.startedAtMs < Date.now() - uptime() * 1000 - BOOT_TIME_SLACK_MS) return false;
  try {
    return process.kill(holder.pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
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
  await writeFile(ownFile, '', { flag: 'wx' }).catch((error: unknown) => {
    throw codeOf(error) === 'EEXIST' ? inUse(ownFile, self) : error;
  });
  for (const name of await readdir(folder)) {
    const holder = name === ownName ? null : holderNamed(name);
    if (!holder) continue;
    if (mayBeAlive(holder, self)) {
      await release();
      throw inUse(join(folder, name), holder);
    }
    await rm(join(folder, name), { force: true });
  }
  return release;
}
