import { friendsPage, friendsUrl, writeFiles } from '../core/intake/testing/files.ts';
import { startSite } from '../core/visit/testing/server.ts';
import { expect, test } from './support/fixtures.ts';

test('parea inspect reads a loopback address with no flag, and prints page text as text', async ({ parea }) => {
  const site = await startSite({ '/user/1/friends': friendsPage().replace('<title>', '<title>\x1b[2J') });
  const { code, stdout } = await parea.run(['inspect', `${site.origin}/user/1/friends`]).finally(site.close);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Ties: 4\n.* → Μαρία Παπαδοπούλου {2}friend/);
  expect(stdout).not.toContain('\x1b');
});

test('parea inspect --list answers each line in order, a bad one with an error', async ({ parea, home }) => {
  const lines = [
    JSON.stringify({ file: 'gone.html' }),
    'not JSON',
    JSON.stringify({ file: 'a.html', url: friendsUrl() }),
  ];
  await writeFiles(home, { 'a.html': friendsPage(), 'list.jsonl': `\ufeff${lines.join('\r\n')}\r\n` });
  const { code, stdout } = await parea.run(['inspect', '--list', 'list.jsonl', '--json']);
  expect(code).toBe(0);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { error: 'There is no file gone.html.' },
    { error: expect.stringContaining('JSON') },
    { url: friendsUrl(), owner: 'https://forum.example/user/1' },
  ]);
});

test('parea inspect refuses wrong usage', async ({ parea }) => {
  for (const args of [[], ['a.html', '--url', 'nowhere']]) {
    expect(await parea.run(['inspect', ...args])).toMatchObject({ code: 2, stdout: '' });
  }
});
