import { expect, test, vi } from 'vitest';
import { parseQueueAddress } from './address.ts';

test.each([
  [' redis://queue.example \n', 'redis://queue.example:6379', { port: 6379, db: 0, tls: undefined }],
  ['REDISS://ann:p%40ss@queue.example:7/2', 'rediss://queue.example:7/2', { username: 'ann', password: 'p@ss', db: 2 }],
  ['redis://:a/b#c@d:5%@[::1]:7/', 'redis://[::1]:7', { host: '::1', username: undefined, password: 'a/b#c@d:5%' }],
  ['redis://secret@queue.example', 'redis://queue.example:6379', { username: undefined, password: 'secret' }],
  ['rediss://queue.example', 'rediss://queue.example:6379', { tls: { servername: 'queue.example' } }],
])('%j is read, and shown without its password', (text, shown, options) => {
  expect(parseQueueAddress(text)).toMatchObject({ shown, options });
});

test.each(['', 'x:6379', 'http://:secret@x', 'redis://:secret@', 'redis://x:secret', 'redis://x?password=secret'])(
  '%j is refused without being repeated',
  (text) => {
    expect(() => parseQueueAddress(text)).toThrow(/^(?!.*secret).*must look like/);
  },
);

test('a password comes from the address, then the field, then the environment', () => {
  vi.stubEnv('PAREA_QUEUE_PASSWORD', 'third');
  const given = [['redis://:first@x', 'second'], ['redis://x', 'second'], ['redis://x']];
  expect(given.map((args) => parseQueueAddress(...args).options.password)).toEqual(['first', 'second', 'third']);
  vi.unstubAllEnvs();
});
