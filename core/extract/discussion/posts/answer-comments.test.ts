// Questions and answers that are signed at their foot, with comments under the signature.

import { expect, test } from 'vitest';
import { framed } from '../../social/testing/page.ts';
import { NAMES, ORIGIN, SAID, TEXTS, talkIn } from './testing/threads.ts';

const QUESTION = `${TEXTS[0]} We mean to go on Sunday, and would rather not turn back halfway.`;
const signed = (verb, { name, time }) =>
  `<div class="author">${verb} <span>${time}</span> by <span class="name">${name}</span></div>`;
const remark = (who, words) => `<li class="comment"><p>${words}</p>${signed('commented', who)}</li>`;
const foot = (verb, who, remarks) =>
  `<footer>${signed(verb, who)}<h5>${remarks.length} Comments</h5><ul class="comments">${remarks.join('')}</ul></footer>`;
const answer = (who, remarks = [], kind = '') =>
  `<li class="answer"><article ${kind} id="answer-${who.id}"><section><p>${who.text}</p></section>${foot('answered', who, remarks)}</article></li>`;
const read = (remarks, ...answers) =>
  talkIn(
    `${ORIGIN}/question/41/the-old-road`,
    framed(
      'The old road',
      `<div class="question"><h1>The old road</h1><section><p>${QUESTION}</p></section>${foot('asked', SAID[0], remarks)}</div>
      <ul class="answers">${answers.join('')}</ul>`,
    ),
  );
const later = (at, day) => ({ ...SAID[at], time: `${day} March 2021, 18:00` });

test('an accepted answer is one of the answers, and a count of comments is nobody’s words', async () => {
  const thanks = [remark(later(0, 18), 'Thank you, that will do.')];
  const { names, texts, parents } = await read([], answer(SAID[1], thanks, 'class="accepted"'), answer(SAID[2]));
  expect(names).toEqual([NAMES[0], NAMES[1], NAMES[0], NAMES[2]]);
  expect(texts).toEqual([QUESTION, TEXTS[1], 'Thank you, that will do.', TEXTS[2]]);
  expect(parents).toEqual([null, null, 1, null]);
});

test('an answer keeps its own words over longer comments', async () => {
  const long = [18, 19, 20].map((day, at) =>
    remark(later(at % 2 ? 1 : 0, day), `On day ${day}: ${TEXTS[3]} ${TEXTS[at]}`),
  );
  const { texts, parents } = await read([], answer(SAID[1], long), answer(SAID[2]));
  expect([texts[1], texts.at(-1)]).toEqual([TEXTS[1], TEXTS[2]]);
  expect(parents).toEqual([null, null, 1, 1, 1, null]);
});

test('a question with comments in its foot opens the discussion', async () => {
  const remarks = [remark(later(3, 15), TEXTS[3]), remark(later(0, 16), 'We shall carry two bottles each, then.')];
  const { opener, texts } = await read(remarks, answer(later(1, 17)), answer(later(2, 18)));
  expect([opener, texts[0]]).toEqual([NAMES[0], QUESTION]);
});

test('the only answer, above its comments, does not take the question’s place', async () => {
  const remarks = [18, 19, 20].map((day, at) => remark(later(at % 2 ? 1 : 0, day), `On day ${day}: ${TEXTS[at + 1]}`));
  const { opener, names, parents } = await read([], answer({ ...SAID[1], text: `${TEXTS[1]} ${TEXTS[3]}` }, remarks));
  expect([opener, ...names]).toEqual([NAMES[0], NAMES[0], NAMES[1], NAMES[0], NAMES[1], NAMES[0]]);
  expect(parents).toEqual([null, null, 1, 1, 1]);
});
