import { expect, test } from 'vitest';
import { mined, PROSE } from '../../social/testing/page.ts';
import { all, comment, NAMES, ORIGIN, SAID, TEXTS, talkIn, thread } from './testing/threads.ts';

const ago = (day) => `<a href="/timeline?from=2020-03-${day}" title="2020-03-${day}T09:00:00Z">4 years</a> ago`;
const change = (day, name, words) => `<div class="change" id="c${day}"><h3>Changed ${ago(day)} by ${name}</h3>
  <ul class="changes"><li><b>Owner</b> set to <em>ilse</em></li></ul><div class="comment">${words && `<p>${words}</p>`}</div></div>`;

test('a ticket is opened by its reporter, and what stands round a date or lists changes is no name and no post', async () => {
  const { findings } = await mined(
    'https://tracker.example/ticket/12',
    `<title>#12 (The tide table is off)</title><h1>Ticket #12</h1><div id="ticket"><p>Opened ${ago(10)}</p><h2>The tide table is off</h2>
    <table><tr><th>Reported by:</th><td><a href="/query?reporter=pavo">pavo</a></td><th>Priority:</th><td>minor</td></tr></table>
    <div class="description"><h3>Description</h3><p>${PROSE}</p></div></div>
    <div id="log">${change(11, 'ilse', 'It counts from the wrong harbour, as far as I can see from the two tables that we keep.')}
    ${change(12, 'bruno', '')}${change(13, 'pavo', 'That was it. With the other harbour every hour agrees with the printed almanac again.')}</div>`,
  );
  const nameOf = (key) => findings.accounts.find((account) => account.key === key).attributes[0].value;
  const [{ opener, posts }] = findings.discussions;
  expect(nameOf(opener)).toBe('pavo');
  expect(posts.map(({ author }) => nameOf(author))).toEqual(['pavo', 'ilse', 'pavo']);
});

test('changes with no comment are no posts, however many, and a sender’s address is no part of a name', async () => {
  const bare = (day) => change(day, 'bruno', '').replace('<div class="comment"></div>', '');
  const { names } = await talkIn(
    'https://tracker.example/ticket/12',
    `<title>#12 (The tide table is off)</title><div id="log">${[11, 12, 13, 14, 15].map(bare).join('')}
    ${change(16, 'Ilse Brandt &lt;ilse@…&gt;', TEXTS[0])}${change(17, 'pavo', TEXTS[1])}</div>`,
  );
  expect(names).toEqual(['Ilse Brandt', 'pavo']);
});

test('a list of fields in bold with values in italics is a change, in any words', async () => {
  const entry = (
    day,
    name,
    words,
  ) => `<div class="journal" id="j${day}"><h4><a href="/users/${day}">${name}</a> ${ago(day)}</h4>
    <ul class="details"><li><strong>Egoera</strong> aldatu da <i>Berria ${day}</i> balioa <i>Itxia ${name}</i></li></ul>
    ${words && `<div class="wiki"><p>${words}</p></div>`}</div>`;
  const said = { ilse: TEXTS[0], bruno: '', pavo: TEXTS[1], marit: '', omar: TEXTS[2] };
  const history = Object.entries(said).map(([name, words], at) => entry(11 + at, name, words));
  const read = await talkIn(
    'https://tracker.example/issues/12',
    `<title>The tide table is off</title><div>${history.join('')}</div>`,
  );
  expect(read).toMatchObject({ names: ['ilse', 'pavo', 'omar'], texts: TEXTS.slice(0, 3) });
});

const note = (day, name, shown, source, line = 'line') => `<div class="item comment" id="note-${day}"><div class="box">
  <div class="comment-header"><div class="left"><span class="${line}"><a class="author" href="/${name}">${name}</a> commented
    <a href="#note-${day}"><time datetime="2020-03-${day}T09:00:00Z">${day} March</time></a></span></div>
    <div class="right"><div class="item">Copy link</div></div></div>
  <div class="comment-body"><div class="markup">${shown}</div><div class="source u-hidden">${source}</div></div></div></div>`;
const issue = (first) =>
  talkIn(
    'https://tracker.example/pavo/tides/issues/12',
    `<title>The tide table is off</title><h1>The tide table is off</h1><div class="timeline">${first}
    ${note(11, 'ilse', `<blockquote>${TEXTS[0]}</blockquote><p>${TEXTS[1]}</p>`, `> ${TEXTS[0]} ${TEXTS[1]}`)}
    ${note(12, 'bruno', `<p><a href="/marit">@marit</a> ${TEXTS[2]}</p>`, `@marit ${TEXTS[2]}`)}
    ${note(13, 'ilse', `<p>${TEXTS[3]} See <a href="/marit">marit</a>.</p>`, `${TEXTS[3]} See [marit](/marit).`)}</div>`,
  );

test('the hidden source of a comment is not its words, and "@name" that links to /name is a mention', async () => {
  const { texts, addressed } = await issue('');
  expect(texts).toEqual([TEXTS[1], `@marit ${TEXTS[2]}`, `${TEXTS[3]} See marit.`]);
  expect(addressed[0]).toBe('mention marit');
});

test('a short opening post is its body, and not the menu in its header', async () => {
  const { texts, opener } = await issue(note(10, 'pavo', '<p>It is an hour late.</p>', '', 'grey'));
  expect([opener, texts[0]]).toEqual(['pavo', 'It is an hour late.']);
});

test('the only note among a ticket’s changes is a post, and whoever is assigned did not report it', async () => {
  const entry = (day, name, words = '') => `<div class="journal" id="j${day}"><h4><a href="#j${day}">#${day}</a>
    by <a class="user" href="/users/${day}">${name}</a> ${ago(day)}</h4>
    <ul class="details"><li><strong>Status</strong> changed from <i>Stage ${name}</i> to <i>Waiting for the harbour office on day ${day}</i></li></ul>${words}</div>`;
  const { names } = await talkIn(
    'https://tracker.example/issues/12',
    `<title>The tide table is off</title><div class="issue"><h3>The tide table is off</h3><p class="author">Added by ${ago(10)}</p>
    <div><div class="label">Assignee:</div><div class="value"><a class="user" href="/users/6">omar</a></div></div><p>${PROSE}</p></div>
    <div>${entry(11, 'bruno')}${entry(12, 'marit')}${entry(13, 'ilse', '<div class="wiki"><p>Mended in the new table.</p></div>')}${entry(14, 'pavo')}</div>`,
  );
  expect(names).toEqual(['ilse']);
});

test('a file that was attached with the first note does not hide the reporter', async () => {
  const { opener } = await talkIn(
    'https://tracker.example/ticket/12',
    `<title>#12 (The tide table is off)</title><div id="ticket"><p>Opened ${ago(10)}</p><h1>The tide table is off</h1>
    <table><tr><th>Reported by:</th><td>pavo@…</td></tr></table><div class="description"><p>${PROSE}</p></div></div>
    <div id="attachments"><dl><dt>tides.log added by <em>ilse</em> ${ago(11)}</dt><dd class="description">The log of the whole run</dd></dl></div>
    <div id="log">${change(11, 'ilse', TEXTS[0])}${change(12, 'bruno', TEXTS[1])}${change(13, 'ilse', TEXTS[2])}</div>`,
  );
  expect(opener).toMatch(/^pavo/);
});

test('a file that was attached later on the first day does not open the ticket', async () => {
  const [{ name, time }] = SAID;
  const facts = `<table><tr><th>Reported:</th><td>${time} by <span class="fn">${name}</span></td></tr></table>
    <div class="files"><p>${TEXTS[1]} ${TEXTS[2]}</p><p>14 March 2021, 15:46, <span class="user">Omar Sayed</span></p></div>`;
  const read = await talkIn(`${ORIGIN}/bug/50`, thread(`${facts}<ol>${all(comment)}</ol>`));
  expect(read).toMatchObject({ opener: name, names: NAMES });
});

test('a ticket in a box that is called a widget is opened by its reporter', async () => {
  const [{ name, profile, time, text }, ...others] = SAID;
  const box = (inside) => `<div class="widget-box"><table>${inside}</table></div>`;
  const facts = `<tr><th>Ημερομηνία</th><td>${time}</td></tr><tr><th>Αναφέρων</th><td class="bug-reporter"><a href="${profile}">${name}</a></td></tr>
    <tr><th>Περίληψη</th><td>The tide table is off</td></tr><tr><th>Περιγραφή</th><td class="bug-description">${text} ${text}</td></tr>`;
  const note = (one) => `<tr class="note" id="c${one.id}"><td><p><a href="${one.profile}">${one.name}</a></p>
    <p><a href="#c${one.id}">${one.time}</a></p></td><td>${one.text}</td></tr>`;
  const page = `<title>The tide table is off</title>${box(facts)}${box(others.map(note).join(''))}`;
  expect(await talkIn(`${ORIGIN}/view.php?id=13`, page)).toMatchObject({ names: NAMES, opener: name });
});

test('a comment’s hidden source is not taken for its words', async () => {
  const note = ({
    name,
    profile,
    id,
    time,
    text,
  }) => `<div class="comment" id="c${id}"><p><a href="${profile}">${name}</a> <a href="#c${id}">${time}</a></p>
    <div class="segment"><div class="render-content"><p>${text}</p></div><div class="raw-content hide">**Source** of: ${text} ${text}</div></div></div>`;
  expect((await talkIn(`${ORIGIN}/hut/issues/4`, thread(all(note)))).texts).toEqual(TEXTS);
});
