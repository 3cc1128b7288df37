import { expect, onTestFinished, test, vi } from 'vitest';
import { AccessControl, ONE_USE_TOKEN_MS } from './gate.ts';

const host = '127.0.0.1:4000';
const tokenOf = (address) => new URL(address).searchParams.get('token');

test('a token for one use is no cookie, is not spent under another Host, and runs out', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const gate = new AccessControl(4000);
  const [used, unused] = [tokenOf(gate.oneUseAddress()), tokenOf(gate.oneUseAddress())];
  expect(gate.admitsRequest({ host, cookie: `parea-4000=${used}` })).toBe(false);
  expect(gate.admitsToken({ host: 'other.example:4000' }, used)).toBe(false);
  expect([gate.admitsToken({ host }, used), gate.admitsToken({ host }, used)]).toEqual([true, false]);
  vi.advanceTimersByTime(ONE_USE_TOKEN_MS);
  expect(gate.admitsToken({ host }, unused)).toBe(false);
  expect(gate.admitsToken({ host }, tokenOf(gate.address))).toBe(true);
});
