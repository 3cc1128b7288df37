// `npm start` and `npm test` run before anything is installed, so this folder uses nothing but Node.

import { spawnSync } from 'node:child_process';
import { ROOT } from './programs.mjs';

/** Runs a program to its end in this terminal. True if it succeeded. */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

export function runNode(args, env) {
  return run(process.execPath, args, env);
}

/** Node's arguments for the npm that started this script. Calling it by name would need a shell on Windows. */
export function npmCommand(args) {
  if (!process.env.npm_execpath) stop('Run this through npm: `npm start` or `npm test`.');
  return [process.env.npm_execpath, ...args];
}

export function runNpm(args, env) {
  return runNode(npmCommand(args), env);
}

export function stop(message) {
  console.error(message);
  process.exit(1);
}
