// Questions and answers, whose author's card stands under their words.

import { expect, test } from 'vitest';
import { framed } from '../../social/testing/page.ts';
import { all, NAMES, ORIGIN, SAID, TEXTS, talkIn, thread } from './testing/threads.ts';

const card = ({ name, profile, time }) =>
  `<div class="post-info"><p>at <strong>${time}</strong></p><p><a href="${profile}">${name}</a><br><span>76</span> <span>●</span> <span>4</span></p></div>`;
const remark = ({ name, profile, time, text, id }) =>
  `<div class="comments"><div class="comment" id="comment-${id}"><div class="comment-text"><p>${text}</p></div>
  <div class="comment-info"><span>(${time})</span> <a class="comment-user" href="${profile}">${name}</a></div></div></div>`;
const words = (one) => `<p>${one.text} ${one.text}</p>`;
const answer = (one, below = '') =>
  `<div class="answer" id="answer-${one.id}"><div class="answer-body">${words(one)}</div>${card(one)}${below}</div>`;
const facts = `<div><p>Asked: <strong>${SAID[0].time}</strong></p><p>Active: <strong>${SAID[3].time}</strong></p></div>`;

const read = (answers) =>
  talkIn(
    `${ORIGIN}/questions/41/the-old-road`,
    framed(
      'The old road',
      `<h1>The old road</h1><div><table id="question"><tr><td><div class="question-body">${words(SAID[0])}</div>${card(SAID[0])}</td></tr></table>${answers}</div>${facts}`,
    ),
  );

test('a question and its only answer keep their words, and not their authors’ points', async () => {
  const { names, texts, opener } = await read(answer(SAID[1]));
  expect({ names, opener }).toEqual({ names: NAMES.slice(0, 2), opener: NAMES[0] });
  expect(texts).toEqual(TEXTS.slice(0, 2).map((text) => `${text} ${text}`));
});

test('an answer is not by whoever comments on it', async () => {
  const { names } = await read(answer(SAID[1], remark(SAID[0])) + answer(SAID[2], remark(SAID[3])));
  expect(names).toEqual([0, 1, 0, 2, 3].map((at) => NAMES[at]));
});

test('an answer within the minute leaves the question its author’s', async () => {
  const { names, opener } = await read(answer({ ...SAID[1], time: SAID[0].time }) + answer(SAID[2]));
  expect({ names, opener }).toEqual({ names: NAMES.slice(0, 3), opener: NAMES[0] });
});

test('the first of a list of answers opens nothing, where the asker is named only aside', async () => {
  const answer = ({ name, text, id, time, profile }) =>
    `<div class="item" id="answer_list_${id}"><p><a class="author" href="${profile}">${name}</a></p><div class="body">${text}</div><p>${time}</p></div>`;
  expect(await talkIn(`${ORIGIN}/question/14`, thread(all(answer)))).toMatchObject({ names: NAMES, opener: null });
});
