// Tells a process from a later one with its number, by what the system noted when it began. Setting the clock changes none of it.

import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

const START_TIME_FIELD = 19;
const MAX_QUERY_MS = 10_000;
/** Node reads the clock a little after the system has made its process. */
const START_SLACK_MS = 60_000;

/** The boot, and the ticks from it to the process's start. Empty where there is no such record, as off Linux. */
export async function bootMarkOf(pid: number): Promise<string> {
  try {
    const boot = await readFile('/proc/sys/kernel/random/boot_id', 'utf8');
    const stat = await readFile(`/proc/${pid}/stat`, 'utf8');
    // The fields follow the program's name, which may hold anything.
    return `${boot.trim()} ${stat.slice(stat.lastIndexOf(')') + 2).split(' ')[START_TIME_FIELD]}\n`;
  } catch {
    return '';
  }
}

/** macOS and Windows keep what the clock said at a process's start. NaN if they do not tell. */
async function startedAtMsOf(pid: number): Promise<number> {
  const ask = (program: string, ...args: string[]) =>
    promisify(execFile)(program, args, {
      env: { ...process.env, LC_ALL: 'C', TZ: 'UTC' },
      timeout: MAX_QUERY_MS,
      windowsHide: true,
    }).then(
      ({ stdout }) => (stdout.trim() ? Date.parse(`${stdout.trim().replace(/ GMT$/, '')} GMT`) : Number.NaN),
      () => Number.NaN,
    );
  if (process.platform === 'darwin') return ask('/bin/ps', '-o', 'lstart=', '-p', String(pid));
  if (process.platform !== 'win32') return Number.NaN;
  return ask(
    'powershell.exe',
    '-NoProfile',
    '-Command',
    `(Get-Process -Id ${pid}).StartTime.ToUniversalTime().ToString('r')`,
  );
}

/** True only on proof that the number now belongs to another process. */
export async function isAnotherProcess(
  pid: number,
  { bootMark, startedAtMs }: { bootMark: string; startedAtMs: number },
) {
  const mark = await bootMarkOf(pid);
  // A mark that lacks its line's end is still being written.
  if (mark) return bootMark.endsWith('\n') && bootMark !== mark;
  return Math.abs((await startedAtMsOf(pid)) - startedAtMs) > START_SLACK_MS;
}
