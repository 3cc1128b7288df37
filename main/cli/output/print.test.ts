import { expect, onTestFinished, test, vi } from 'vitest';
import { printJson } from './print.ts';

test('JSON keeps a hostile name whole, in one line that cannot steer a terminal', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const name = 'a\u001b[2J\u009b2J\u0085\u2028\u202eb';
  await printJson({ name });
  const [[line]] = write.mock.calls;
  expect(line).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(line)).toEqual({ name });
});
