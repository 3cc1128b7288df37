import { expect, test } from 'vitest';
import { outlineOf } from '../../html/outline.ts';
import { HtmlPage } from '../../html/page.ts';
import { StepBudget } from '../../records/budget.ts';
import { tagTreeOf } from '../../records/tree-builder.ts';
import { NOTHING_LEARNED } from '../../site/learned-site.ts';
import { PageDocument } from '../../social/page/document.ts';
import { framed } from '../../social/testing/page.ts';
import { POST_READER, PostFinder } from './posts.ts';
import { ARTICLE, all, forumPost, SAID, STORY, THREAD, thread } from './testing/threads.ts';

function finderOf(url, markup) {
  const page = new HtmlPage(url, markup);
  const doc = new PageDocument(page, tagTreeOf(page, new StepBudget()));
  return new PostFinder({ doc, declared: { ...outlineOf(page), accounts: [] }, capturedAt: 0 });
}

test('a layout learned on other threads makes a lone post surer, and teaches nothing back', () => {
  const { layout } = finderOf(THREAD, thread(all(forumPost))).observation;
  const lone = finderOf(THREAD, thread(forumPost(SAID[2])));
  const before = structuredClone(lone.observation);
  const learned = lone.read({ ...NOTHING_LEARNED, postLayouts: [layout] });
  expect(learned.verdict.probability).toBeGreaterThan(lone.read(NOTHING_LEARNED).verdict.probability);
  expect(lone.observation).toEqual(before);
});

test('on a site’s threads, one post in their layout is found whatever its words, and one in another is not', () => {
  const post = ({ name, profile, text, time }) =>
    `<div class="a"><div class="b"><a href="${profile}">${name}</a></div><div class="c">${time}</div><div class="d">${text}</div></div>`;
  const { layout } = finderOf(THREAD, thread(all(post))).observation;
  const site = { ...NOTHING_LEARNED, postLayouts: [layout], kind: { role: 'discussion' } };
  const markup = thread(post({ ...SAID[2], text: 'Hello?' }));
  expect(finderOf(ARTICLE, markup).read(site).discussions[0].posts).toMatchObject([{ text: 'Hello?' }]);
  expect(finderOf(ARTICLE, markup).read({ ...site, kind: null })).toBeNull();
  expect(finderOf(ARTICLE, markup.replace('"c"', '"z"')).read(site)).toBeNull();
});

test('the site’s order of day and month settles what the page cannot', () => {
  const finder = finderOf(THREAD, thread(all((one) => forumPost({ ...one, time: `0${one.at + 1}/07/2020 10:00` }))));
  const dateIn = (dateOrder) => finder.read({ ...NOTHING_LEARNED, dateOrder }).discussions[0].posts[0].date;
  expect([dateIn('day-first'), dateIn('month-first')]).toEqual(['2020-07-01T10:00:00', '2020-01-07T10:00:00']);
});

test('a plain article is spared the search for posts', () => {
  const page = new HtmlPage(ARTICLE, framed('The old road', `<h1>The old road</h1><p>12 March 2021</p>${STORY}`));
  expect(POST_READER.mayApply(page, outlineOf(page))).toBe(false);
});

test('a thread of three thousand posts is read whole', () => {
  const posts = Array.from({ length: 3_000 }, (_, at) =>
    forumPost({ ...SAID[at % 4], id: 1_000 + at, text: `${SAID[at % 4].text} ${at}` }),
  );
  expect(finderOf(THREAD, thread(posts.join(''))).observation.posts).toHaveLength(3_000);
});
