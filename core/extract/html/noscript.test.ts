import { expect, test } from 'vitest';
import { draw } from '../../inspect/replica/draw.ts';
import { mined } from '../social/testing/page.ts';
import { MAX_DEPTH } from './parse.ts';

const URL = 'https://net.example/u/kastro/friends';
const SHELL = '<title>Friends of kastro</title><div id="app"></div><script src="/app.js"></script>';
const LIST = `<h1>Friends</h1><ul>${['ana', 'ben', 'cleo'].map((id) => `<li><a href="/u/${id}">${id}</a></li>`).join('')}</ul>`;
const findingsOf = async (markup) => (await mined(URL, markup)).findings;
const drawn = (markup) =>
  draw({ source: { url: URL, contentType: 'text/html', body: Buffer.from(markup) }, assets: new Map() });

test('a list in <noscript> is read, and drawn at the places that its ties name', async () => {
  const markup = `${SHELL}<noscript><p>Best with JavaScript.</p>${LIST}</noscript>`;
  const { obstacle, ties, links } = await findingsOf(markup);
  expect([obstacle, ties.length, links.length]).toEqual([null, 3, 3]);
  const { elements } = drawn(markup).view;
  expect(ties.map(({ evidence }) => elements[evidence.place].children)).toEqual([['ana'], ['ben'], ['cleo']]);
  expect(elements.find(({ tag }) => tag === 'noscript').drawnAs).toBe('div');
});

test('a plea for JavaScript is no content, however wordy', async () => {
  const plea = `<h1>JavaScript is off</h1><p>${'Turn it on or try another browser. '.repeat(9)}<a href="/help">Help</a></p>`;
  expect(await findingsOf(`${SHELL}<noscript>${plea}</noscript>`)).toMatchObject({
    obstacle: 'needs-javascript',
    text: '',
  });
});

test('a counter in <noscript> is not asked for', () => {
  expect(drawn('<p>Hello</p><noscript><img src="https://count.example/1.gif"></noscript>').wanted.pictures).toEqual([]);
});

test('the limit of depth holds across <noscript>', async () => {
  const half = '<div>'.repeat(MAX_DEPTH * 0.6);
  expect((await findingsOf(`${half}<noscript>${half}deep</noscript>`)).obstacle).toBe('too-deep');
});

test('a link to the page’s version without scripts is followed', async () => {
  const offer = '<a href="/u/kastro/friends?noscript">Visit here for a version without JavaScript.</a>';
  const { links } = await findingsOf(`${SHELL}<noscript>${offer}</noscript>`);
  expect(links.map(({ url }) => url)).toEqual([`${URL}?noscript`]);
});
