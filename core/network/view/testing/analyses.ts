import { onTestFinished } from 'vitest';
import { account, profile } from '../../testing/claims.ts';
import { Analysis } from '../analysis.ts';
import { networkTasks } from '../tasks.ts';

export const address = (letter) => `https://club.example/${letter}`;

/** The page of the person called by one letter, who lists those of `friends`. */
export function listing(letter, friends, { method = 'foaf', ...more } = {}) {
  return profile(account(address(letter), { name: letter }, { method }), {
    friends: [...friends].map(address),
    ...more,
  });
}

/** abc and def, joined by c's tie to d. */
export const TWO_TRIANGLES = Object.entries({ a: 'b', b: 'ac', c: 'ad', d: 'e', e: 'f', f: 'd' }).map(
  ([letter, friends]) => listing(letter, friends),
);

export function analysisOf(project, network) {
  const analysis = new Analysis(project, network, {
    async run(name, input, signal) {
      signal.throwIfAborted();
      return networkTasks[name](input);
    },
  });
  onTestFinished(() => analysis.close());
  return analysis;
}
