import { expect, test } from 'vitest';
import { all, ORIGIN, talkIn, thread } from './testing/threads.ts';

test('a full name that shares its link with a portrait is the author, and not those whom the post answers', async () => {
  const entry = ({ name, text, id, time, profile }) => `<div class="post" id="note-${id}"><div class="head">
    <a class="author" href="/kastro"><img src="/k.png" alt="Lena Falk"> Lena Falk</a>
    <ul class="to"><li><a class="name" href="${profile}">${name}</a></li></ul></div>
    <div class="content">${text}</div><div class="foot"><a href="#note-${id}">${time}</a></div></div>`;
  const { names } = await talkIn(`${ORIGIN}/kastro`, thread(all(entry)));
  expect(names).toEqual(Array(4).fill('Lena Falk'));
});
