import { expect, test } from 'vitest';
import { all, forumPost, NAMES, TEXTS, THREAD, talkIn, thread } from '../testing/threads.ts';

const withQuotation = (markup) => talkIn(THREAD, thread(all(forumPost, { 2: { text: `${markup}${TEXTS[2]}` } })));
const drawn = (caption) =>
  `<table><tr><td><b>${caption}</b></td></tr><tr><td class="quote">The bridge stands</td></tr></table>`;

test.each([
  ['a table whose caption is in unknown words', drawn('talder88 zuen idatzi hau:'), 'talder88'],
  [
    'a name, unknown words and a date',
    '<blockquote>talder88 bidalia noiz 2021-3-15 10:21<br>The bridge stands</blockquote>',
    'talder88',
  ],
  ['a name in quotation marks', drawn('"Omar Sayed" wrote:'), 'Omar Sayed'],
  [
    'brackets before a button',
    '<div class="quotetop">QUOTE (omar @ May 18 2008, 05:07 PM) <a href="/go?pid=7">{BACK}</a></div><div class="quotemain">The bridge stands</div>',
    'omar',
  ],
  [
    'a caption in no known form, over words of that person’s post,',
    '<blockquote><b>Hona talder88 kidearen hitzak</b><br>The bridge stands, but the path</blockquote>',
    'talder88',
  ],
  [
    'a link to the post whose address ends in the thread’s number',
    '<blockquote><a href="/forum/go.php?pid=502&amp;t=41">Lehen</a><br>The bridge stands</blockquote>',
    'talder88',
  ],
  ['a mail address after the name', drawn('Omar Sayed &lt;tracker@bugs.example&gt; wrote:'), 'Omar Sayed'],
  ['a verb of three words', drawn('Omar Sayed hat Folgendes geschrieben:'), 'Omar Sayed'],
  [
    'the remains of a tag',
    '<blockquote><cite>author=Omar Sayed link=msg=12 date=1707326966 wrote:</cite>The bridge stands</blockquote>',
    'Omar Sayed',
  ],
])('%s names who is quoted', async (_, markup, name) => {
  expect(await withQuotation(markup)).toMatchObject({ names: NAMES, texts: TEXTS, addressed: [`quote ${name}`] });
});

test.each([
  'the manual says:',
  'You might have said a hundred other things',
  '&gt; Omar wrote:',
  'Hona jnovik kidearen hitzak',
])('a quotation that begins “%s” names nobody', async (line) => {
  expect((await withQuotation(`<blockquote>${line}<br>The bridge stands</blockquote>`)).addressed).toEqual([]);
});

test('a link that is marked as a mention may lead to another site, and one that is not is no mention', async () => {
  const links = `<a class="mention" href="https://code.example/jnovik">@jnovik</a> <a href="https://birds.example/bus">@bus</a> `;
  expect((await withQuotation(links)).addressed).toEqual(['mention jnovik']);
});

test.each([
  ['a coloured box', `<div style="background: silver"><b>talder88</b><br>${TEXTS[1]}</div>`, ['quote talder88']],
  ['italics', `As talder88 put it:<br><i>“${TEXTS[1]}”</i><br>`, ['quote talder88']],
  ['typed marks', `talder88 wrote:<br>&gt; ${TEXTS[1]}<br>`, ['quote talder88']],
  ['a name over other words', 'talder88,<br>I doubt that the mule track is any safer after rain.<br>', []],
  ['a name over somebody else’s words', `talder88,<br>${TEXTS[0]}<br>`, []],
])('with no markup of a quotation, %s gives what the earlier post proves', async (_, markup, addressed) => {
  expect((await withQuotation(markup)).addressed).toEqual(addressed);
});

test.each([
  ['@tald', ['mention talder88']],
  ['@ta', []],
  ['See you @ ine', []],
])('“%s” is short for an author only from three letters on, and as no plain word', async (call, addressed) => {
  expect((await withQuotation(`${call} - `)).addressed).toEqual(addressed);
});

test('an unknown @name is not that of an author whose name begins with a mark', async () => {
  const posts = all(forumPost, { 1: { name: '.Fox.' }, 2: { text: `@stranger ${TEXTS[2]}` } });
  expect((await talkIn(THREAD, thread(posts))).addressed).toEqual(['mention stranger']);
});

test.each([
  ['over it', (words) => `Lena M wrote:<br><blockquote>&gt; ${words}</blockquote>`],
  [
    'at its head',
    (words) => `<blockquote>On 3/14/21, Lena M &lt;lena@...&gt; wrote:<br>&gt;<br>&gt; ${words}</blockquote>`,
  ],
])(
  'a mail’s attribution %s, under a name that nobody posts by, goes to the one whose words follow',
  async (_, quoting) => {
    const read = await talkIn(THREAD, thread(all(forumPost, { 2: { text: quoting(TEXTS[0]) + TEXTS[2] } })));
    expect(read.addressed).toEqual([`quote ${NAMES[0]}`]);
  },
);
