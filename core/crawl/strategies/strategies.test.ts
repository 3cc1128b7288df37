import { expect, test } from 'vitest';
import { crawlWeb } from '../../../bench/strategies/crawl.ts';
import { generateWeb, seededRandom } from '../../../bench/strategies/web.ts';
import { STRATEGIES } from '../../model/harvest/settings.ts';
import { peopleFirst } from './people.ts';
import { byTopic } from './topic.ts';

test.each(STRATEGIES)('%s changes the order, and not what a whole crawl finds', async (strategy) => {
  const web = generateWeb(40, seededRandom(3));
  const status = await crawlWeb(web, { strategy, topic: 'bees' }, seededRandom(1));
  expect(status).toMatchObject({ phase: 'finished', pages: 40, ties: web.ties });
});

test('a Greek topic finds its words in a link, and in a Greeklish address', () => {
  const strategy = byTopic({ topic: 'Μέλισσες' });
  const targets = [
    { id: 1, url: 'https://a.example/kairos', text: 'Ο καιρός' },
    { id: 2, url: 'https://a.example/2', text: 'Η ΜΕΛΙΣΣΑ' },
    { id: 3, url: 'https://a.example/oi-melisses-mas', text: '' },
  ];
  expect([...strategy.learn({ text: 'Νέα', targets })]).toEqual([2, 3]);
  expect(strategy.priorityOf(targets[2])).toBeGreaterThan(strategy.priorityOf(targets[0]));
});

test('a new forum’s threads come before its profiles, and its boards before its other pages', () => {
  const pages = [
    ['/viewtopic.php?t=41', 'link'],
    ['/member.php?u=7', 'profile'],
    ['/viewforum.php?f=2', 'link'],
    ['/faq.php', 'link'],
    ['/viewtopic.php?t=41&view=print', 'link'],
  ];
  const priorities = pages.map(([path, role]) =>
    peopleFirst().priorityOf(
      { id: 1, url: `https://a.example${path}`, trail: { role, hops: 0, depth: 1 } },
      () => null,
    ),
  );
  expect(priorities).toEqual([...new Set(priorities)].sort((one, other) => other - one));
});
