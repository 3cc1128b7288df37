import { expect, onTestFinished, test, vi } from 'vitest';
import { AccessControl, ONE_USE_TOKEN_MS } from './access-control.ts';

const host = '127.0.0.1:4000';
const tokenOf = (address) => new URL(address).searchParams.get('token');

test('a token for one use is no cookie, is not spent under another Host, and runs out', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const access = new AccessControl(4000);
  const [used, unused] = [tokenOf(access.oneUseAddress()), tokenOf(access.oneUseAddress())];
  expect(access.admitsRequest({ host, cookie: `parea-4000=${used}` })).toBe(false);
  expect(access.admitsToken({ host: 'other.example:4000' }, used)).toBe(false);
  expect([access.admitsToken({ host }, used), access.admitsToken({ host }, used)]).toEqual([true, false]);
  vi.advanceTimersByTime(ONE_USE_TOKEN_MS);
  expect(access.admitsToken({ host }, unused)).toBe(false);
  expect(access.admitsToken({ host }, tokenOf(access.address))).toBe(true);
});
