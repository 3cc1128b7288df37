import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { expect, test } from './support/fixtures.ts';

test('the help lists the commands, and each has help of its own', async ({ parea }) => {
  expect(await parea.run(['--version'])).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
  const { code, stdout } = await parea.run(['--help']);
  expect(code).toBe(0);
  const commands = [...stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => name);
  expect(commands).toEqual(expect.arrayContaining(['crawl', 'inspect', 'keywords', 'stats', 'export', 'serve']));
  for (const name of commands) {
    const usage = expect.stringContaining(`Usage: parea ${name}`);
    expect(await parea.run([name, '--help'])).toMatchObject({ code: 0, stdout: usage, stderr: '' });
  }
});

test('wrong usage exits with 2, and says what is wrong', async ({ parea }) => {
  for (const [args, message] of [
    [[], 'Usage: parea'],
    [['keyword'], 'Did you mean keywords?'],
    [['keywords', '--yaml'], "unknown option '--yaml'"],
    [['serve', '--port', '70000'], 'A port is a whole number'],
    [['stats'], '--project'],
  ]) {
    expect(await parea.run(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  }
});

test('any other failure exits with 1, in one line', async ({ parea, home }) => {
  const { code, stdout, stderr } = await parea.run(['stats', '--project', join(home, 'δεν υπάρχει')]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/^parea: .*δεν υπάρχει.*\n$/);
});

test('a missing list of seeds is named', async ({ parea, home }) => {
  const result = await parea.run(['crawl', '--seeds', 'nowhere.csv', '--project', join(home, 'new')]);
  expect(result).toMatchObject({ code: 1, stderr: 'parea: There is no file nowhere.csv.\n' });
});

test('keywords reads the Greek words in an address', async ({ parea }) => {
  const url = 'https://www.kairos.example/eidiseis';
  expect(await parea.run(['keywords', url])).toMatchObject({
    code: 0,
    stdout: `${url}\tκαιρός ειδήσεις\n`,
    stderr: '',
  });
});

test('keywords answers a list line for line, as an editor saves it', async ({ parea }) => {
  const input = '\ufeffhttps://example.gr/kairos \r\n\r\nnot an address\r\nhttps://example.gr/%CE%BD%CE%AD%CE%B1';
  const { code, stdout, stderr } = await parea.run(['keywords', '--json'], { input });
  const results = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(code).toBe(0);
  expect(results.map(({ terms }) => terms.at(-1)?.word)).toEqual(['καιρός', undefined, 'νέα']);
  expect(results[0].terms.at(-1)).toMatchObject({ source: 'kairos', language: 'el', part: 'path', stopword: false });
  expect(stderr).toBe(`parea: ${results[1].error}\n`);
});

test('a reader that stops early is no failure', async ({ parea }) => {
  const { child, ended } = parea.start(['keywords']);
  child.stdout.once('data', () => child.stdout.destroy());
  child.stdin.on('error', () => {}).end('https://example.gr/kairos\n'.repeat(50_000));
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});
