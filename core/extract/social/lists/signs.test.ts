import { describe, expect, test } from 'vitest';
import { each, mined, PROSE } from '../testing/page.ts';
import { EMPTY_LISTS } from '../testing/traps.ts';

const N = 'https://net.example';
const person = (p) => `<a href="/u/${p.handle}">${p.handle}</a>`;
const plain = (p) => `<a href="/x/y/${p.id}">${p.handle}</a>`;
const list = (draw = person, count = 5) => `<ul>${each((p) => `<li>${draw(p)}</li>`, 0, count)}</ul>`;
const friends = (main, path = '/u/kastro/friends') => mined(N + path, `<title>kastro</title>${main}`);
const verdictOf = async (main, path?) => (await friends(main, path)).explanation.tables[0].verdict;
const signOf = async (code, main, path?) =>
  (await verdictOf(main, path)).weighing.signs.find((sign) => sign.code === code);

describe('a sign against is absent from a plain list, and costs the ties', () => {
  test.each([
    ['nameless', list((p) => `<span>${p.handle}</span><i>${p.id}</i>`)],
    ['repeats', list((p) => `<a href="/u/n${p.at % 2}">n${p.at % 2}</a><p>Volos</p>`)],
    ['long-names', list((p) => `<a href="/u/${p.handle}">${p.name} ${'X'.repeat(40)}</a>`)],
    ['long-texts', list((p) => `${person(p)}<p>${PROSE.repeat(12)}</p>`)],
    ['other-subject', list((p) => `<a href="/topic/${p.id}">Which road to take ${p.at}</a> ${person(p)}`)],
    ['in-menu', `<nav>${list()}</nav>`],
    ['thing-addresses', list((p) => `<a href="/film/${p.id}">Film ${p.at}</a>`)],
    ['prices', list((p) => `${plain(p)}<p>${p.id} €</p>`)],
  ])('%s', async (code, main) => {
    expect((await signOf(code, list())).value).toBe(0);
    expect((await signOf(code, main)).value).toBe(1);
    expect((await friends(main)).ties).toEqual([]);
  });
});

test.each([
  ['profile-addresses', list(), `${N}/u/elmar`],
  ['personal-sites', list((p) => `<a href="https://${p.slug}.example/">x${p.at}</a>`), 'https://eleni-marou.example/'],
  ['pictures', list((p) => `<a href="/x/y/${p.id}"><img src="/i/${p.id}.png"></a>${plain(p)}`), '/i/101.png'],
  ['avatars', list((p) => `<img src="/avatars/${p.id}.png">${plain(p)}`), '/avatars/101.png'],
  ['person-markup', list((p) => `<span class="username">${plain(p)}</span>`), 'username'],
  ['personal-names', list((p) => `<a href="/x/${p.id}">${p.name}</a>`), 'Eleni Marou'],
  ['given-names', list((p) => `<a href="/x/${p.id}">${p.name}</a>`), 'Tom Alder'],
  [
    'person-labels',
    `<table><tr><th>Username<th>Joined${each((p) => `<tr><td>${plain(p)}<td>2011`)}</table>`,
    'Username',
  ],
  [
    'mail-addresses',
    list((p) => `${plain(p)}<p><a href="mailto:${p.handle}@a.example">Write</a></p>`),
    'mailto:elmar@a.example',
  ],
])('the sign %s reports what it saw', async (code, main, saw) => {
  expect((await signOf(code, list(plain))).value).toBe(0);
  const sign = await signOf(code, main);
  expect(sign.value).toBeGreaterThan(0.8);
  expect(sign.saw).toContain(saw);
});

test('a sign holds by degrees', async () => {
  const some = list((p) => (p.at < 2 ? `<img src="/avatars/${p.id}.png">` : '<img src="/x.png">') + person(p));
  expect((await signOf('avatars', some)).value).toBe(0.4);
});

test('the probability is the confidence: more signs give more, and never certainty', async () => {
  const confidenceOf = async (main) => (await friends(main)).findings.ties[0].evidence.confidence;
  const [bare, rich] = [list(person, 2), list((p) => `<a class="user" href="/u/${p.handle}"><img>${p.name}</a>`)];
  expect(await confidenceOf(bare)).toBeCloseTo((await verdictOf(bare)).weighing.probability, 2);
  expect(await confidenceOf(bare)).toBeLessThan(await confidenceOf(rich));
  expect(await confidenceOf(rich)).toBeLessThan(1);
});

test('suggestions are people, and nobody’s ties', async () => {
  const main = `<h2>People you may know</h2>${list((p) => `<a href="/u/${p.handle}">${p.name}</a>`)}`;
  expect([(await verdictOf(main)).outcome, (await friends(main)).ties]).toEqual(['bystanders', []]);
});

test('a list with no owner gives people and no ties', async () => {
  expect(await friends(list(), '/friends')).toMatchObject({ ties: [], people: { length: 5 } });
});

test('a box with no word beside the page’s main list gives nobody', async () => {
  const articles = `<div>${each(() => `<div><h3>A</h3><p>${PROSE}</p></div>`)}</div>`;
  expect((await friends(`${articles}<aside>${list()}</aside>`, '/')).people).toEqual([]);
});

test.each(Object.entries(EMPTY_LISTS))('an empty list is not filled by %s', async (_, { url, html }) => {
  expect((await mined(url, html)).people).toEqual([]);
});

test('common surnames tell names in Chinese, as first names do in English', async () => {
  const names = ['冯帆', '张金明', '李海', '王小川', '陈宇'];
  expect(
    (
      await signOf(
        'given-names',
        list((p) => `<b>${names[p.at]}</b>`),
      )
    ).value,
  ).toBe(1);
});
