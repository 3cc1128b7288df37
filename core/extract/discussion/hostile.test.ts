// Each page is so large that work which grew with its square would not end within the test's time.

import { expect, test } from 'vitest';
import { findDate } from '../dates/dates.ts';
import { mayHoldDate } from '../dates/may-hold-date.ts';
import { outlineOf } from '../html/outline.ts';
import { HtmlPage } from '../html/page.ts';
import { StepBudget } from '../records/budget.ts';
import { tagTreeOf } from '../records/tree-builder.ts';
import { NOTHING_LEARNED } from '../site/learned-site.ts';
import { PageDocument } from '../social/page/document.ts';
import { MAIL_READER } from './mail/reader.ts';
import { SIGNED_READER } from './signed/reader.ts';

const COUNT = 10_000;
const ORDERS = '<title>Roses</title><a href="date.html">date</a> <a href="thread.html">thread</a>';
const MAIL = `${ORDERS}<p>From: Tom &lt;tom@example.org&gt;<br>Date: 5 Mar 2019 10:20<br>Subject: Roses</p><hr>`;
const SIGNED = '<p>Yes. <a href="/wiki/User:Tom">Tom</a> 10:20, 5 March 2019 (UTC)</p>';
const LONG = 'a '.repeat(20 * COUNT);
const REPLIES = Array.from({ length: COUNT }, (_, at) => `<li><a href="${at + 2}.html">Re: a</a> Tom`).join('');

test.each([
  [
    'replies to a long subject',
    MAIL_READER,
    `${ORDERS}<ul><li><a href="1.html">${LONG}</a> Jan<ul>${REPLIES}`,
    COUNT + 1,
  ],
  ['quotations under a long line', MAIL_READER, `${MAIL}<pre>${LONG}\n${'Jan wrote:\n&gt; When?\n'.repeat(COUNT)}`, 1],
  [
    'nested labels of a parent',
    MAIL_READER,
    `${MAIL}<p>Now.</p><a href="/">Home</a>${'<ul><li>In reply to:'.repeat(400)}${'<br>so on'.repeat(COUNT)}`,
    1,
  ],
  ['a heading of many lines', SIGNED_READER, `<h2>${'a<br>'.repeat(3 * COUNT)}</h2>${SIGNED}`, 1],
])('%s are read', { timeout: 30_000 }, (_, reader, markup, count) => {
  const page = new HtmlPage('https://lists.example/garden/0.html', markup);
  const doc = new PageDocument(page, tagTreeOf(page, new StepBudget()));
  const talk = reader.finderFor({ doc, declared: outlineOf(page), capturedAt: 0 }).read(NOTHING_LEARNED);
  expect(talk.discussions.flatMap(({ posts }) => posts)).toHaveLength(count);
});

test('a letter under a heap of accents holds no date', () => {
  const text = `α${'\u0301\u0316'.repeat(10 * COUNT)}`;
  expect([mayHoldDate(text), findDate(text, { language: null, capturedAt: 0, order: null })]).toEqual([false, null]);
});
