import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { startEngine } from '../api/testing/engine.ts';
import { nameKey } from '../model/pages/claims.ts';
import { storeAll } from '../network/testing/claims.ts';
import { FORUM, guest, member, post, postCounts, talkIn, talkPage } from '../network/testing/talk.ts';
import { storePage } from '../store/testing/projects.ts';
import { tracesIn } from './testing/bytes.ts';

const zoe = member('Zoe Vlachou', `${FORUM}/member.php?u=7`);
const [anna, tom] = [member('Anna'), guest('Tom Reedling')];

const PAGES = [
  talkPage(
    '/t/1',
    [
      post(zoe, 'A question', '2024-01-01', { mention: [anna] }),
      post(anna, 'An answer', '2024-01-02', { parent: 0, quote: [zoe] }),
      post(tom, 'A doubt', '2024-01-03', { parent: 1 }),
    ],
    { opener: zoe },
  ),
  talkPage('/print/2', [post(anna, 'Another'), post(guest('zoe vlachou'), 'Yes')], { opener: anna }),
];

async function toTheEnd(updates) {
  for await (const _ of await updates);
}

async function forum() {
  const { engine, api, folder } = await startEngine();
  const { project, network } = await engine.openProject(join(folder, 'forum'), 'create');
  return { engine, api, folder, project, network };
}

test('an erased member’s posts go and never come back, and other people’s stay', async () => {
  const { engine, api, project, network } = await forum();
  await storeAll(project, PAGES);
  await toTheEnd(api.privacy.erase({ person: zoe.key }));
  const left = async () => [talkIn(await network.graph()), postCounts(await network.graph())];
  expect(await left()).toEqual([['Tom Reedling reply Anna 1'], { Anna: 2, 'Tom Reedling': 1 }]);
  expect(project.database.value('SELECT count(*) FROM addressee_claims')).toBe(0);

  const twins = [
    zoe,
    guest('ZOE-VLACHOU', {}, 'http://m.forum.example'),
    member('Zoe Vlachou', `${FORUM}/member.php?7-z`),
  ];
  const posts = [
    ...twins.map((twin, at) => post(twin, `Again ${at}`, null, { mention: [anna] })),
    post(anna, 'Hello', null, { parent: 2, quote: twins }),
    post(tom, 'Hi', null, { parent: 3 }),
  ];
  await storeAll(project, [...PAGES, talkPage('/t/3', posts, { opener: twins[1] })]);
  expect(await left()).toEqual([['Tom Reedling reply Anna 2'], { Anna: 3, 'Tom Reedling': 2 }]);
  await engine.closeProject();
  expect(await tracesIn(project.folder, ['vlachou'])).toEqual([]);
});

test('a guest is erased on their own site alone, and a member of that name stays', async () => {
  const { api, project, network } = await forum();
  await storeAll(project, PAGES);
  await toTheEnd(api.privacy.erase({ person: nameKey(`${FORUM}/`, 'Tom Reedling') }));
  const elsewhere = 'https://other.example';
  const namesakes = [member('Tom Reedling', `${FORUM}/member.php?u=9`), guest('Tom Reedling', {}, elsewhere)];
  await storeAll(project, [
    talkPage('/t/3', [post(tom, 'Back'), post(namesakes[0], 'New here')]),
    talkPage(`${elsewhere}/t/1`, [post(namesakes[1], 'Hello')]),
  ]);
  const toms = (await network.graph()).people.filter(({ label }) => label === 'Tom Reedling');
  expect(toms.map(({ accounts, posts }) => [accounts, posts])).toEqual(namesakes.map(({ key }) => [[key], 1]));
});

const SAID = [
  [7, 'Zoe Vlachou', 'Has anybody climbed the north ridge in winter, and how was the ice?'],
  [8, 'Anna Lekka', 'We went last January and turned back at the second gully.'],
  [7, 'Zoe Vlachou', 'Then I shall wait for April, when the days are longer.'],
];

function thread() {
  const posts = SAID.map(
    ([id, name, words], at) => `<div class="post" id="p${at + 1}">
      <div class="author"><a href="/member.php?u=${id}">${name}</a></div>
      <time datetime="2024-03-0${at + 1}T10:00">${at + 1} March 2024</time><div class="content">${words}</div></div>`,
  );
  return `<title>North ridge</title><h1>North ridge</h1><div class="posts">${posts.join('')}</div>`;
}

test('all that is held on a person has their posts’ words, and nobody else’s', async () => {
  const { api, folder, project } = await forum();
  await storePage(project, `${FORUM}/showthread.php?t=1`, thread());
  await toTheEnd(api.privacy.disclose({ person: zoe.key }));
  const files = unzipSync(await readFile(join(folder, 'personal-data.zip')));
  expect(JSON.parse(strFromU8(files['data.json'])).posts).toEqual(
    [2, 0].map((at) => ({
      page: `${FORUM}/showthread.php?t=1`,
      date: expect.stringContaining(`2024-03-0${at + 1}`),
      words: SAID[at][2],
    })),
  );
  expect(Object.keys(files).sort()).toEqual(['data.json', 'report.html']);
  const report = strFromU8(files['report.html']);
  expect(SAID.map(([, , words]) => report.includes(words))).toEqual([true, false, true]);
});
