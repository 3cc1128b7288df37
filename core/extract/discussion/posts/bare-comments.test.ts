// Comments that lack what most have: a date, a marked name, or any class at all.

import { expect, test } from 'vitest';
import { framed } from '../../social/testing/page.ts';
import { NAMES, ORIGIN, TEXTS, talkIn } from './testing/threads.ts';

const ARTICLE = `${ORIGIN}/2021/03/a-week-on-the-water/`;
const page = (comments) => framed('A week on the water', `<h1>A week on the water</h1><p>We sailed.</p>${comments}`);
const OPENINGS = ['Well', 'Good', 'Odd', 'True', 'Fine', 'Sorry', 'Right', 'Yes'];
const long = (at) => `${OPENINGS[at]}. ${TEXTS[at % TEXTS.length]} I have been meaning to say so since last week.`;
const each = (write) => Array.from({ length: 8 }, (_, at) => write(NAMES[at % NAMES.length], at)).join('');
const everybody = Array.from({ length: 8 }, (_, at) => NAMES[at % NAMES.length]);

test.each([
  ['a portrait', '<img src="/faces/0.png" alt="">'],
  ['nothing', ''],
])('comments with no date, and %s before a bare name', async (_, before) => {
  const comment = (name, at) =>
    `<li id="comment-${at + 1}">${before}<strong>${name}</strong> said, <p>${long(at)}</p></li>`;
  const { names } = await talkIn(ARTICLE, page(`<div id="comments"><ol>${each(comment)}</ol></div>`));
  expect(names).toEqual(everybody);
});

test('comments under headings are no articles where some begin with "Re:"', async () => {
  const comment = (name, at) => `<div><h2>${at ? 'Re:' : ''}Winds</h2>
    <h3><a href="/user/${name.split(' ')[0]}/">${name}</a> on 2021-03-1${at}T10:15:00</h3><p>${long(at)}</p></div>`;
  const { names } = await talkIn(ARTICLE, page(`<div>${each(comment)}</div>`));
  expect(names).toEqual(everybody);
});
