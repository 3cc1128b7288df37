import { expect, test } from 'vitest';
import { storeAll } from '../../network/testing/claims.ts';
import { member, post, talkPage } from '../../network/testing/talk.ts';
import { openProject } from '../../store/testing/projects.ts';
import { LiveTotals } from './tally.ts';

const [anna, vera, gina] = ['Anna', 'Vera', 'Gina'].map((name) => member(name));

test('pairs who talk are counted once, whichever page comes first', async () => {
  const pages = [
    talkPage('/t/1?page=2', [post(gina, 'c'), post(vera, 'd', null, { parent: 0 })], { key: '/t/1' }),
    talkPage('/t/1', [post(anna, 'a'), post(vera, 'b', null, { quote: [anna, vera] })], { opener: anna }),
    talkPage('/m/2', [post(anna, 'f', null, { url: '/m/2', parentUrl: '/m/1' })]),
    talkPage('/m/1', [post(gina, 'e', null, { url: '/m/1' })]),
  ];
  const [project, tally] = [await openProject(), new LiveTotals()];
  const counts = [];
  for (const page of pages) {
    await storeAll(project, [page]);
    counts.push(await tally.ties(project.database));
  }
  expect(counts).toEqual([1, 3, 3, 4]);
  expect(await new LiveTotals().ties(project.database)).toBe(4);
});
