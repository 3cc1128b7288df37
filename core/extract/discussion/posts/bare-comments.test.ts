// Comments that lack what most have: a date, a marked name, or any class at all.

import { describe, expect, test } from 'vitest';
import { framed } from '../../social/testing/page.ts';
import { all, article, NAMES, ORIGIN, TEXTS, talkIn } from './testing/threads.ts';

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

test('comments with no date, under headings that say who wrote', async () => {
  const comment = (name, at) => `<h3>${name} commented:</h3><p>${long(at)}</p><hr>`;
  expect((await talkIn(`${ORIGIN}/issues/7`, page(each(comment)))).names).toEqual(everybody);
});

describe('remarks that only say how many months old they are', () => {
  const remarks = (ageOf) => {
    const remark = (name, at) => `<li class="remark"><h5 class="author"><a href="/users/${at % 4}">${name}</a>
      <span>${ageOf(at)} months ago</span></h5><p>${long(at)}</p></li>`;
    return talkIn(`${ORIGIN}/proposals/13`, page(`<ul>${each(remark)}</ul>`));
  };

  test('are opened by the first where it is the oldest', async () => {
    expect(await remarks((at) => 10 - at)).toMatchObject({ names: everybody, opener: NAMES[0] });
  });

  test('do not answer the first where it is the newest', async () => {
    expect(await remarks((at) => 2 + at)).toMatchObject({ names: everybody, opener: null });
  });
});

test('an archive’s posts have no dates, and its own date is nobody’s', async () => {
  const post = (name, at) =>
    `<div class="box"><div class="user_name">${name}</div><div class="post_content">${long(at)}</div></div>`;
  const markup = `<title>Winds</title><div><div>Archived on 15/02/2021</div><h1>Winds</h1>${each(post)}</div>`;
  expect(await talkIn(`${ORIGIN}/t/winds/41/`, markup)).toMatchObject({ names: everybody, opener: NAMES[0] });
});

test('a few short comments with no dates are read by their numbered ids, whether or not a name is a link', async () => {
  const draw = ({ name, id, at }) =>
    `<li id="ex-comment-${id}"><div class="ex-comment-header"><cite>${
      at % 2 ? `<span id="who-${id}">${name}</span>` : `<a href="https://own${at}.example/">${name}</a>`
    }</cite></div><div class="ex-comment-body"><p>${['What a fine walk that is, in this light!', 'This has made my day, truly', 'Is it very steep at the end of it?', 'Thanks for the map, and the pictures'][at]}</p></div></li>`;
  expect((await talkIn(ARTICLE, article(all(draw)).replace('<h3>Comments</h3>', ''))).names).toEqual(NAMES);
});
