// `npm test`: installs what is missing, runs every check, and closes with one count.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { summarise, takeOutcomes } from './outcomes.mjs';
import { ensurePackages } from './packages.mjs';
import { ROOT } from './programs.mjs';
import { npmCommand } from './run.mjs';
import { ensureTestTools } from './test-tools.mjs';

const outcomes = [];
const show = (text) => process.stdout.write(text);

async function step(script, write = show) {
  // Those of an earlier run.
  takeOutcomes(script);
  write(`\n== npm run ${script}\n`);
  const child = spawn(process.execPath, npmCommand(['run', '--silent', script]), {
    cwd: ROOT,
    stdio: write === show ? 'inherit' : ['ignore', 'pipe', 'pipe'],
  });
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', write);
  const [code] = await once(child, 'close');
  const tests = takeOutcomes(script);
  outcomes.push(...tests);
  // A step can fail with no test to blame.
  if (code !== 0 && !tests.some(({ state }) => state === 'failed')) {
    outcomes.push({ name: `npm run ${script}`, state: 'failed' });
  }
  return code === 0;
}

/** Runs the steps in turn, and gives what they printed. */
async function quietly(scripts) {
  const printed = [];
  for (const script of scripts) await step(script, (text) => printed.push(text));
  return printed.join('');
}

ensurePackages();
ensureTestTools();

// First, since both runners need its lexicon. They then run side by side, and each fills the other's waits.
const isBuilt = await step('build');
const others = quietly(['lint', 'types', 'test:unit']);
if (isBuilt) await step('test:e2e');
else outcomes.push({ name: 'every end-to-end test', state: 'skipped', reason: 'the build failed' });
show(await others);

console.log(`\n${summarise(outcomes)}`);
process.exitCode = outcomes.some(({ state }) => state === 'failed') ? 1 : 0;
