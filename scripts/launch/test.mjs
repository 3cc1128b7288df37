// `npm test`: installs what is missing, runs every check, and closes with one count.

import { summarise, takeOutcomes } from './outcomes.mjs';
import { ensurePackages } from './packages.mjs';
import { runNpm } from './run.mjs';
import { ensureTestTools } from './test-tools.mjs';

const outcomes = [];

function step(script) {
  console.log(`\n== npm run ${script}`);
  const succeeded = runNpm(['run', '--silent', script]);
  const tests = takeOutcomes();
  outcomes.push(...tests);
  // A step can fail with no test to blame.
  if (!succeeded && !tests.some(({ state }) => state === 'failed')) {
    outcomes.push({ name: `npm run ${script}`, state: 'failed' });
  }
  return succeeded;
}

ensurePackages();
ensureTestTools();
// Those of an earlier run.
takeOutcomes();

step('lint');
step('types');
step('test:unit');
if (step('build')) step('test:e2e');
else outcomes.push({ name: 'every end-to-end test', state: 'skipped', reason: 'the build failed' });

console.log(`\n${summarise(outcomes)}`);
process.exitCode = outcomes.some(({ state }) => state === 'failed') ? 1 : 0;
