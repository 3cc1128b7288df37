import { expect, test, vi } from 'vitest';

test.each([
  ['en-US@posix', 'en'],
  ['C', 'en'],
  ['el-GR', 'el-GR'],
])('a browser that calls its language %s gives uPlot %s', async (language, valid) => {
  vi.stubGlobal('navigator', { language });
  await import(/* @vite-ignore */ `./valid-language.ts?${encodeURIComponent(language)}`);
  expect(navigator.language).toBe(valid);
});
