import { expect, test } from 'vitest';
import { askedWaitMs, MAX_ASKED_WAIT_MS } from './headers.ts';

const NOW = 1_700_000_000_000;

test.each([
  ['1700000030', 30_000],
  ['1700000030000', 30_000],
  ['1700000030000000', 30_000],
  ['1700000030000000000', 30_000],
  ['999999999', MAX_ASKED_WAIT_MS],
  ['99999999999', MAX_ASKED_WAIT_MS],
  ['Fri, 31 Dec 9999 23:59:59 GMT', MAX_ASKED_WAIT_MS],
  ['-5', 0],
  ['Infinity', null],
])('a limit that is reset at %s asks for a wait of %s ms', (reset, waitMs) => {
  const asked = askedWaitMs(429, { 'x-ratelimit-reset': reset }, NOW);
  expect(asked && Math.round(asked)).toBe(waitMs);
});
