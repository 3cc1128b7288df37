import { describe, expect, test } from 'vitest';
import { storeAll } from '../testing/claims.ts';
import { graphOf, projectWith } from '../testing/projects.ts';
import { FORUM, guest, member, post, postCounts, talkIn, talkPage } from '../testing/talk.ts';

const [anna, vera, gina, dora] = ['Anna', 'Vera', 'Gina', 'Dora'].map((name) => member(name));

const OPENING = post(anna, 'Which tyres for gravel?', '2024-03-01T09:00', { url: '/t/1#p1' });
const SECOND = post(vera, 'Wide ones.', '2024-03-01T10:30', { url: '/t/1#p2', quote: [anna] });
const THIRD = post(gina, 'Not too wide.', '2024-03-02T08:00', { url: '/t/1?page=2#p3', mention: [vera] });
const FOURTH = post(vera, 'Forty, then.', '2024-04-05T12:00', { url: '/t/1?page=2#p4', parent: 0 });
const THREAD = [
  talkPage('/t/1', [OPENING, SECOND], { opener: anna }),
  talkPage('/t/1?page=2', [THIRD, FOURTH], { key: '/t/1' }),
];
const TIES = [
  'Gina answer Anna 1',
  'Gina mention Vera 1',
  'Vera answer Anna 2',
  'Vera quote Anna 1',
  'Vera reply Gina 1',
];
const COUNTS = { Anna: 1, Gina: 1, Vera: 2 };

const plain = ({ by, text, date }) => post(by, text, date);

/** The graph, which must be the same in either order of the pages. */
async function derived(pages, decisions = []) {
  const graph = await graphOf(pages, decisions);
  expect(await graphOf(pages.toReversed(), decisions)).toEqual(graph);
  return graph;
}

test('the four kinds of tie are derived across pages, with weights and dates', async () => {
  const graph = await derived(THREAD);
  expect(talkIn(graph)).toEqual(TIES);
  expect(postCounts(graph)).toEqual(COUNTS);
  expect(graph.ties.find(({ weight }) => weight === 2)).toMatchObject({
    firstPostDate: '2024-03-01T10:30',
    lastPostDate: '2024-04-05T12:00',
    confidence: 0.9,
    methods: ['depta'],
  });
});

test('nobody is tied to themselves, a post counts once for a tie, and a nameless guest gives none', async () => {
  const posts = [
    OPENING,
    post(anna, 'Anyone?', null, { parent: 0, quote: [anna] }),
    post(null, 'Me too.', null, { quote: [anna] }),
    post(vera, 'Both.', null, { parent: 0, reply: [anna], quote: [anna, anna] }),
    post(gina, 'Who are you?', null, { parent: 2 }),
  ];
  expect(talkIn(await derived([talkPage('/t/1', posts, { opener: anna })]))).toEqual([
    'Gina answer Anna 1',
    'Vera answer Anna 1',
    'Vera quote Anna 1',
    'Vera reply Anna 1',
  ]);
});

describe('one post at several addresses is one post', () => {
  const all = [OPENING, SECOND, THIRD, FOURTH];
  const views = {
    'a permalink that takes its post for the opening one': [talkPage('/p/3', [THIRD], { opener: gina })],
    'a page under another address, with its own first post as opener': [
      talkPage('/msg/3', [plain(THIRD), plain(FOURTH)], { opener: gina }),
    ],
    'a print view without addresses': [talkPage('/print/1', all.map(plain), { opener: anna })],
    'an archive view with days alone': [
      talkPage(
        '/archive/1',
        all.map(({ by, text, date }) => post(by, text, date.slice(0, 10))),
      ),
    ],
    'a view without dates': [
      talkPage(
        '/lofi/1',
        all.map(({ by, text }) => post(by, text)),
      ),
    ],
    'a view in another time zone': [
      talkPage('/utc/1', [
        post(anna, OPENING.text, '2024-03-01T07:00:12Z'),
        post(vera, SECOND.text, '2024-03-01T08:30:40Z'),
      ]),
    ],
    'a view that runs a quotation into the words': [
      talkPage('/print/1', all.map(plain).with(1, post(vera, 'Anna wrote: Which tyres? Wide ones.', SECOND.date))),
    ],
    'pages that begin elsewhere': [talkPage('/t/1?start=1', [plain(SECOND), plain(THIRD)], { key: '/t/1' })],
  };
  test.each(Object.entries(views))('%s', async (_, pages) => {
    const graph = await derived([...THREAD, ...pages]);
    expect(talkIn(graph)).toEqual(TIES);
    expect(postCounts(graph)).toEqual(COUNTS);
  });

  test('an older version, in which it had other words', async () => {
    const before = talkPage('/t/1', [OPENING, { ...SECOND, text: 'Narrow ones.', mention: [dora] }], { opener: anna });
    const graph = await graphOf([before, ...THREAD]);
    expect(talkIn(graph)).toEqual(TIES);
    expect(talkIn(graph.gone, [...graph.people, ...graph.gone.people])).toEqual(['Vera mention Dora 1']);
  });

  test('an index of mails beside their own pages', async () => {
    const [first, second, third] = ['/m/1.html', '/m/2.html', '/m/3.html'];
    const lines = [post(anna, '', null, { url: first }), post(vera, '', null, { url: second, parent: 0 })];
    const graph = await derived([
      talkPage('/m/thread.html', lines, { key: first }),
      talkPage(first, [post(anna, 'A question', '2024-01-01', { url: first })]),
      talkPage(second, [post(vera, 'An answer', '2024-01-02', { url: second })]),
      talkPage(third, [post(gina, 'A doubt', '2024-01-03', { url: third, parentUrl: second })]),
    ]);
    expect(postCounts(graph)).toEqual({ Anna: 1, Gina: 1, Vera: 1 });
    expect(talkIn(graph).filter((tie) => tie.includes('reply'))).toEqual(['Gina reply Vera 1', 'Vera reply Anna 1']);
  });
});

describe('equal words are different posts', () => {
  const thanks = (date) => post(vera, 'Thanks!', date);

  test('in different discussions on one day', async () => {
    const pages = [anna, gina, dora].map((opener, at) =>
      talkPage(`/t/${at}`, [post(opener, `Question ${at}`, '2024-03-01'), thanks('2024-03-01')], { opener }),
    );
    expect(talkIn(await derived(pages))).toEqual(['Vera answer Anna 1', 'Vera answer Dora 1', 'Vera answer Gina 1']);
  });

  test('on different days, or on one page, even where a print view repeats them', async () => {
    const [first, second] = [[plain(OPENING), thanks('2024-03-01'), thanks('2024-03-01')], [thanks('2024-03-09')]];
    const graph = await derived([
      talkPage('/t/1', first, { opener: anna }),
      talkPage('/t/1?page=2', second, { key: '/t/1' }),
      talkPage('/print/1', [...first, ...second]),
    ]);
    expect(talkIn(graph)).toEqual(['Vera answer Anna 3']);
  });

  test('on two walls that hold nothing else', async () => {
    const greetings = [post(vera, 'Happy new year!', '2024-01-01T00:05'), post(dora, 'Cheers', '2024-01-01T00:07')];
    const walls = [anna, gina].map((opener, at) => talkPage(`/wall/${at}`, greetings, { opener }));
    expect(postCounts(await derived(walls))).toMatchObject({ Vera: 2, Dora: 2 });
  });
});

test('a digest welds no discussions together, and its posts answer their own openers', async () => {
  const threads = [anna, gina, dora].map((opener, at) => {
    const posts = [post(opener, `Question ${at}`, '2024-03-01'), post(vera, `Answer ${at}`, '2024-03-02')];
    return { posts, page: talkPage(`/t/${at}`, posts, { opener }) };
  });
  const lone = post(gina, 'Unanswered', '2024-03-03');
  const digest = talkPage('/recent', [lone, ...threads.map(({ posts }) => posts[1])], { opener: gina });
  const graph = await derived([...threads.map(({ page }) => page), talkPage('/t/9', [lone], { opener: gina }), digest]);
  expect(talkIn(graph)).toEqual(['Vera answer Anna 1', 'Vera answer Dora 1', 'Vera answer Gina 1']);
  expect(postCounts(graph)).toEqual({ Anna: 1, Dora: 1, Gina: 2, Vera: 3 });
});

test('nor does a list of recent posts that holds whole threads, or a list of each member’s posts', async () => {
  const people = [anna, vera, gina];
  const threads = people.map((_, at) =>
    [0, 1, 2].map((turn) => post(people[(at + turn) % 3], `Post ${turn} of ${at}`, `2024-03-0${3 * at + turn + 1}`)),
  );
  const pages = threads.map((posts, at) => talkPage(`/t/${at}`, posts, { opener: posts[0].by }));
  const newest = [post(dora, 'From an unread thread', '2024-04-01'), ...threads.flat().toReversed()];
  const listOf = (path, posts) => talkPage(path, posts, { opener: posts[0].by });
  const own = people.map((one, at) =>
    listOf(
      `/by/${at}`,
      newest.filter(({ by }) => by === one),
    ),
  );
  const expected = talkIn(await graphOf(pages));
  expect(expected).toHaveLength(6);
  expect(talkIn(await derived([...pages, listOf('/recent', newest)]))).toEqual(expected);
  expect(talkIn(await derived([...pages, ...own]))).toEqual(expected);
  const replies = threads.flatMap((posts) => posts.slice(1)).map((one, at) => talkPage(`/p/${at}`, [one]));
  expect(talkIn(await derived([...pages, ...own, ...replies]))).toEqual(expected);
});

describe('the opener', () => {
  const mail = (by, number, parent) =>
    talkPage(`/m/${number}`, [
      post(by, `Mail ${number}`, null, { url: `/m/${number}`, parentUrl: parent && `/m/${parent}` }),
    ]);
  const answers = async (pages) => talkIn(await derived(pages)).filter((tie) => tie.includes('answer'));

  test('is the root of a chain of parents', async () => {
    expect(await answers([mail(anna, 1), mail(vera, 2, 1), mail(gina, 3, 2)])).toEqual([
      'Gina answer Anna 1',
      'Vera answer Anna 1',
    ]);
  });

  test('is unknown while the beginning has not been read', async () => {
    expect(await answers([mail(vera, 2, 1), mail(gina, 3, 2)])).toEqual([]);
    expect(await answers([THREAD[1]])).toEqual([]);
  });
});

describe('decisions', () => {
  test('a rejected person takes their ties with them', async () => {
    const graph = await derived(THREAD, [{ kind: 'reject-person', accounts: [anna.key] }]);
    expect(talkIn(graph)).toEqual(['Gina mention Vera 1', 'Vera reply Gina 1']);
  });

  test('a rejected tie goes, and the other kinds between the two stay', async () => {
    const graph = await derived(THREAD, [
      { kind: 'reject-tie', tie: { from: vera.key, to: anna.key, kind: 'answer' } },
    ]);
    expect(talkIn(graph)).toEqual(TIES.filter((tie) => tie !== 'Vera answer Anna 2'));
  });

  test('a merge adds weights up', async () => {
    const graph = await derived(THREAD, [{ kind: 'merge', accounts: [vera.key, gina.key] }]);
    expect(talkIn(graph)).toEqual(['Vera answer Anna 3', 'Vera quote Anna 1']);
  });

  test('a removed site has no talk', async () => {
    expect((await derived(THREAD, [{ kind: 'remove-site', site: 'forum.example' }])).ties).toEqual([]);
  });
});

test('the posts of a page that has gone weigh nothing, and a tie to somebody gone has gone', async () => {
  const { project, network } = await projectWith(THREAD);
  await network.graph();
  await storeAll(project, [{ url: `${FORUM}/t/1`, failure: 'gone' }]);
  const graph = await network.graph();
  expect(talkIn(graph)).toEqual(['Gina mention Vera 1', 'Vera reply Gina 1']);
  expect(postCounts(graph)).toEqual({ Gina: 1, Vera: 1 });
  expect(graph.gone.ties.map(({ kind }) => kind)).toEqual(['answer', 'answer', 'quote']);
});

test('a tie and a person lead back to their posts, each at its best spot', async () => {
  const print = talkPage(
    '/p',
    [OPENING, SECOND].map(({ by, text, date }) => post(guest(by.attributes[0].value), text, date)),
  );
  const derivation = await (await projectWith([print, ...THREAD])).network.current();
  const spots = (posts) =>
    posts.map(({ version, place, lastPlace, addresseePlace }) => [version.url, place, lastPlace, addresseePlace]);
  expect(spots(derivation.postsBehind({ from: vera.key, to: anna.key, kind: 'quote' }))).toEqual([
    [`${FORUM}/t/1`, 20, 29, 25],
  ]);
  const posts = derivation.postsOf(vera.key);
  expect(spots(posts)).toEqual([
    [`${FORUM}/t/1?page=2`, 20, 29, null],
    [`${FORUM}/t/1`, 20, 29, null],
  ]);
  expect(posts.map(({ discussion }) => discussion.version.url)).toEqual([`${FORUM}/t/1`, `${FORUM}/t/1`]);
});

test('mails that reply to each other in a circle have replies, and no opener', async () => {
  const mails = [anna, vera, gina].map((by, at) =>
    talkPage(`/${at}.html`, [post(by, `Mail ${at}`, null, { url: `/${at}.html`, parentUrl: `/${(at + 1) % 3}.html` })]),
  );
  expect(talkIn(await derived(mails))).toEqual(['Anna reply Vera 1', 'Gina reply Anna 1', 'Vera reply Gina 1']);
});

test('an opening post that heads every page counts once, and gets every reply', async () => {
  const pages = Array.from({ length: 8 }, (_, at) =>
    talkPage(`/t/1?page=${at}`, [OPENING, post(vera, `Reply ${at}`, null, { parent: 0 })], {
      key: '/t/1',
      opener: anna,
    }),
  );
  const graph = await derived(pages);
  expect([talkIn(graph), postCounts(graph)]).toEqual([
    ['Vera answer Anna 8', 'Vera reply Anna 8'],
    { Anna: 1, Vera: 8 },
  ]);
});

test('a print view of two namesakes makes no third', async () => {
  const [one, other] = [member('Rhea', `${FORUM}/members/5`), member('Rhea', `${FORUM}/members/9`)];
  const posts = [OPENING, post(one, 'Wide ones.', '2024-03-01T10:30'), post(other, 'Narrow ones.', '2024-03-01T11:30')];
  const printed = posts.map(({ by, text, date }) => post(guest(by === anna ? 'Anna' : 'Rhea'), text, date));
  const graph = await derived([talkPage('/t/1', posts, { opener: anna }), talkPage('/print/1', printed)]);
  expect(graph.people.map(({ label, posts: count }) => `${label} ${count}`)).toEqual(['Rhea 1', 'Rhea 1', 'Anna 1']);
});
