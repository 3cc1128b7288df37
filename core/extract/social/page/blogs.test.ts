import { expect, test } from 'vitest';
import { extract } from '../../extract.ts';
import { each, framed, mined, PEOPLE, PROSE } from '../testing/page.ts';

const HOME = 'https://trails.example/';
const siteOf = ({ handle }) => `https://${handle.replace('_', '')}.example/`;
const blogOf = ({ slug }) => `https://${slug}.blogs.example/`;
const tiesTo = (draw) => PEOPLE.slice(0, 5).map((one) => `blogroll → ${draw(one)}`);
const ENGINE = '<meta name="generator" content="Movable Type 3">';
const page = (side, head = '', main = `<h2>The old road</h2><p>${PROSE.repeat(12)}</p>`) =>
  framed('Trails', `<div>${main}</div><div class="sidebar">${side}</div>`, head);

test('"Links" beside a blog are its blogroll, whatever the blogs are called', async () => {
  const links = each((one) => `<a href="${siteOf(one)}">The ${one.name} Blog</a><br>`);
  const { ties } = await mined(HOME, page(`<h3>Links</h3><div>${links}</div>`, ENGINE));
  expect(ties).toEqual(tiesTo(siteOf));
});

test('a box of links to hosted blogs is a blogroll under any heading, in a crawl too', async () => {
  const hosted = ({ slug }) => `https://${slug}.someblog.test/`;
  const markup = page(
    `<h3>Kaimiņi</h3><ul>${each((one) => `<li><a href="${hosted(one)}">${one.handle}</a></li>`)}</ul>`,
  );
  const { ties, source, findings } = await mined(HOME, markup);
  expect(ties).toEqual(tiesTo(hosted));
  expect((await extract(source, { tables: false })).ties).toEqual(findings.ties);
});

test('a blog list that shows each blog’s latest post gives the blogs', async () => {
  const item = (one) => `<li><div class="blog-icon"><img src="/${one.id}.ico"></div><div class="blog-content">
    <div class="blog-title"><a href="${blogOf(one)}">${one.name}</a></div><div class="item-content">
    <div class="item-thumbnail"><a href="${blogOf(one)}"><img src="/${one.id}.jpg" alt=""></a></div>
    <span class="item-title"><a href="${blogOf(one)}2021/03/walk-${one.id}.html">What we saw on the way to hut ${one.id}</a></span> -
    <span class="item-snippet">${PROSE} ${PROSE}</span><div class="item-time">${one.at + 2} days ago</div></div></div></li>`;
  const side = `<div class="widget BlogList" id="BlogList1"><h2>Kaimiņi</h2><ul id="BlogList1_blogs">${each(item)}</ul></div>`;
  const { ties, names } = await mined(
    `${HOME}2021/03/road.html`,
    page(side, '<meta name="generator" content="blogger">'),
  );
  expect(ties).toEqual(tiesTo(blogOf));
  expect(names).toEqual(PEOPLE.slice(0, 5).map(({ name }) => name));
});

test('the blogroll beside an author’s page is the blog’s', async () => {
  const side = `<h3>Blogroll</h3><ul>${each((one) => `<li><a href="${siteOf(one)}">${one.name}</a></li>`)}</ul>`;
  const main = `<h1>Profile of Lena Falk</h1><p>${PROSE.repeat(12)}</p>`;
  const { owner, findings } = await mined(`${HOME}author/lena/`, page(side, ENGINE, main));
  expect(owner).toMatch(/author\/lena/);
  expect(findings.ties.map(({ from }) => from)).toEqual(Array(5).fill(HOME));
});

test.each(['', '2021/03/road/'])('the blog has one address on the page /%s', async (path) => {
  const side = `<h3>Blogroll</h3><ul>${each((one) => `<li><a href="${siteOf(one)}">${one.name}</a></li>`)}</ul>`;
  const { owner } = await mined(HOME + path, page(`<a rel="home" href="${HOME}">Trails</a>${side}`, ENGINE));
  expect(owner).toBe(HOME);
});

test.each(['2021/03/lena-falk.html', '2021_03_01_archive.html'])(
  'facts about somebody make no profile of /%s',
  async (path) => {
    const side = `<h3>Blogroll</h3><ul>${each((one) => `<li><a href="${siteOf(one)}">${one.name}</a></li>`)}</ul>`;
    const facts = {
      Name: 'Lena Falk',
      Age: '31',
      Gender: 'Female',
      Location: 'Bergen',
      Occupation: 'Guide',
      Interests: 'Maps',
    };
    const rows = Object.entries(facts).map(([label, value]) => `<b>${label}:</b> ${value}<br>`);
    const markup = framed(
      'Lena Falk',
      `<div><h1>Lena Falk</h1>${rows.join('')}</div><div class="sidebar">${side}</div>`,
      ENGINE,
    );
    const { owner, ties } = await mined(HOME + path, markup);
    expect(owner).toBe(HOME);
    expect(ties).toEqual(tiesTo(siteOf));
  },
);
