import { once } from 'node:events';
import { join } from 'node:path';
import { answer, linksTo, startSite } from '../core/visit/testing/server.ts';
import { expect, test } from './support/fixtures.ts';

const PEOPLE = 45;
const HOSTS = 3;
const KILLS = 3;

/** A ring of people over several hosts. Each has a page that names the next two as friends. */
async function startRing(onRequest) {
  const addressOf = (person) => `${sites[person % HOSTS].origin}/people/${person % PEOPLE}`;
  const pageOf = (path) => {
    if (!path.startsWith('/people/')) return undefined;
    onRequest();
    const person = Number(path.split('/').at(-1));
    const friends = [1, 2].map((step) => `<a rel="friend" href="${addressOf(person + step)}">Friend</a>`);
    return `<div class="h-card"><a class="p-name u-url u-uid" href="${path}">Person ${person}</a></div>${friends}`;
  };
  const sites = await Promise.all(Array.from({ length: HOSTS }, () => startSite(pageOf)));
  return { sites, seeds: sites.map((_, person) => addressOf(person)) };
}

test('a crawl that is killed again and again ends with the whole graph, and repeats little', async ({
  parea,
  home,
}) => {
  test.slow();
  const trigger = new EventTarget();
  let requests = 0;
  const { sites, seeds } = await startRing(() => ++requests % 12 === 0 && trigger.dispatchEvent(new Event('kill')));
  const project = ['--project', join(home, 'ring')];
  const command = ['crawl', ...seeds, ...project, '--allow-private', '--delay', '100'];
  try {
    for (let kill = 0; kill < KILLS; kill++) {
      const crawl = parea.start(command);
      await Promise.race([once(trigger, 'kill'), crawl.ended]);
      expect((await crawl.stop('SIGKILL')).stdout).toBe('');
    }
    const whole = `${PEOPLE} pages, ${PEOPLE} people, ${2 * PEOPLE} ties\n`;
    expect(await parea.run(command)).toMatchObject({ code: 0, stdout: whole });
    // For each host, the page in flight and the one whose batch was not yet on the disk.
    expect(requests - PEOPLE).toBeLessThanOrEqual(KILLS * HOSTS * 2);
    const stats = JSON.parse((await parea.run(['stats', ...project, '--json'])).stdout);
    expect(stats).toMatchObject({ people: PEOPLE, ties: 2 * PEOPLE });
  } finally {
    await Promise.all(sites.map((site) => site.close()));
  }
});

test('crawl points out a bad seed, says why pages were left, and needs somewhere to start', async ({ parea, home }) => {
  const site = await startSite({
    '/robots.txt': 'User-agent: *\nDisallow: /a',
    '/': linksTo('/a', '/b'),
    '/b': answer(403),
  });
  const project = ['--project', join(home, 'small')];
  try {
    expect(await parea.run(['crawl', ...project])).toMatchObject({ code: 2, stdout: '' });
    const run = await parea.run([
      'crawl',
      site.origin,
      'ftp://files.example',
      ...project,
      '--allow-private',
      '--delay',
      '0',
    ]);
    expect(run).toMatchObject({ code: 0, stdout: '1 page, 0 people, 0 ties\n' });
    expect(run.stderr).toContain('"ftp://files.example" is not an http or https address');
    expect(run.stderr).toMatch(/1 page skipped: .*robots\.txt/);
  } finally {
    await site.close();
  }
});
