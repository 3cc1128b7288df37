import { expect, test } from 'vitest';
import { readableAddress } from './readable-address.ts';

test.each([
  ['https://a.example/', 'a.example'],
  ['https://a.example/%CF%86%CE%AF%CE%BB%CE%BF%CE%B9/', 'a.example/φίλοι/'],
  ['https://a.example/%F6%DF%EB%EF%E9', 'a.example/%F6%DF%EB%EF%E9'],
  ['https://a.example/%E2%80%AEfdp%20x', 'a.example/%E2%80%AEfdp%20x'],
])('%s reads as %s', (url, readable) => {
  expect(readableAddress(url)).toBe(readable);
});
