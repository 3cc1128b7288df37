// Both test runners leave their outcomes here, so that `npm test` can close with one count.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './programs.mjs';

const FOLDER = join(ROOT, '.cache');
const fileOf = (script) => join(FOLDER, `outcomes-${script.replace(':', '-')}.json`);

/** Each is `{ name, state, reason }`, and its state is passed, failed or skipped. */
export function leaveOutcomes(script, outcomes) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(fileOf(script), JSON.stringify(outcomes));
}

export function takeOutcomes(script) {
  const file = fileOf(script);
  const outcomes = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
  rmSync(file, { force: true });
  return outcomes;
}

export function summarise(outcomes) {
  const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map((state) =>
    outcomes.filter((outcome) => outcome.state === state),
  );
  return [
    ...skipped.map(({ name, reason }) => `Not run: ${name}\n  because ${reason || 'it is marked as skipped'}`),
    ...failed.map(({ name }) => `Failed: ${name}`),
    `${passed.length} passed, ${failed.length} failed, ${skipped.length} skipped`,
  ].join('\n');
}
