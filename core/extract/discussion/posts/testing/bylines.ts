// Invented articles, signed as old and foreign blogs sign theirs. The tests and the fitting both use them.

import { framed } from '../../../social/testing/page.ts';
import { all, comment, NAMES, SAID, STORY } from './threads.ts';

const PICTURES = ['Old Bridge', 'Birthday Cake', 'The Saddle', 'Mule Track', 'Dry Spring', 'Last Houses', 'South Bay']
  .map((name, at) => `<p><b>${name}</b><br><a href="/pictures/${at}.jpg"><img alt="${name}" src="/${at}.jpg"></a></p>`)
  .join('');

export const page = ({ above = '', below = '', side = '', head = '', story = STORY, comments = all(comment) }) =>
  framed(
    'The old road',
    `<div class="day"><h2>12 March 2021</h2><h3>The old road</h3>${above}${story}${below}</div>
    <h4>Comments</h4><ol>${comments}</ol><div class="sidebar">${side}</div>`,
    head,
  );

const FEET = [
  '<span>Posted by Omar at March 12, 2021 01:25 PM</span>',
  '<span>Posted by Omar at 01:25 PM</span> | <a href="/road">Permalink</a>',
  '<em>posted by Omar @ <a href="/road">1:25 PM</a></em>',
  '<div class="entryFooter">Geschrieben von <a href="/autoren/2-Omar">Omar</a> in <a href="/k/5-Wege">Wege</a></div>',
  '<span class="post-author">Ievietoja <span class="fn">Omar</span></span>',
  '<div class="post-footer"><span class="post-author">Lo dijo Omar</span></div>',
  '<div class="post-footer"><span class="post-author">\nScribbled down for you\nOmar\n</span></div>',
  '<div>Просмотров: 75 | Добавил: <a href="javascript://">Omar</a> | Рейтинг: 4</div>',
  '<div><span class="e-author"><span>Pievienoja:</span> <span><a href="javascript://">Omar</a></span></span></div>',
  '<p>Αναρτήθηκε από Omar στις <a href="/road">1:25 μ.μ.</a></p>',
  '<p>Nedkrafsat av Omar kl. <a href="/road">13:25</a></p>',
  '<p>Escrito por Omar</p>',
  '<p>This walk was posted on March 12th, 2021 at 1:25 pm by Omar and is kept under <a href="/k/5">Walks</a>.</p>',
  '<div>Kept under: <a href="/k/5">Walks</a> — Omar @ 1:25 pm</div>',
  '<span>Fri, 03/12/2021 - 13:25 — Omar</span>',
  '<span>12. März 2021 - 8:29 – Omar</span><a class="author-blog" href="/blogs/omar">Omar’s blog</a>',
  '<div class="author">Omar</div>',
  '<div><a href="/author/omar/">View all posts by Omar</a></div>',
  '<footer>Ieraksts <a rel="author" href="https://profiles.example/17">Omar</a></footer>',
];

const HEADS = [
  ['<p>By Omar</p>', 'Omar'],
  ['<p><a href="/author/omar/">Omar</a></p>', 'Omar'],
  [`<p>${NAMES[1]} | 12 March 2021</p>`, NAMES[1]],
  [`<p>Pierakstīja ${NAMES[2]} mājās, 12 March 2021</p>`, NAMES[2]],
  ['<span class="post-author">\nOmar\nSayed\n</span>', 'Omar Sayed'],
  ['<div>By omar at 10:15 am on Friday, March 12, 2021</div>', 'omar'],
  ['<small>由 omar 發表於 March 12, 2021 05:57 PM</small>', 'omar'],
];

const NO_BYLINES = {
  captions: PICTURES,
  'the end of a sentence': '<p><b>See the slides<br>from Golden Beach.</b></p>',
  'a notice': `<small>${SAID[0].day}. You can <a href="/trackback/">trackback</a> from your own site.</small>`,
  'a photographer': '<p>Photo by <a href="/people/lena">Lena Falk</a></p>',
  'the credit of a picture':
    '<p>(Bild: <a href="https://photos.example/7">Hafen</a> von <a href="https://photos.example/">Tina Farra</a>)</p>',
  'a link in a sentence':
    '<p>We got the map at last, <a href="https://shop.example/7">from this shop</a> of all places</p>',
  'the thing under review':
    '<span class="item"><span class="fn"><a href="https://shop.example/">Trail Boots</a></span></span>',
  'a place': '<p>Bergen | 12 March 2021</p>',
  'a category with a "from"':
    '<p>12 March 2021</p><p><a href="/archives/cat_crete.html">Filling it in from Crete</a></p>',
  'a programme': '<p>13:25 — Lunch</p>',
  'a category': '<p>12 March 2021 <a href="/walks/">Walks</a></p>',
  'a category that begins with "User"': '<p>12 March 2021 in <a href="/topics/ui">User Interface</a></p>',
};

const credit = (name) => `<a rel="author" href="https://profiles.example/${name.length}">${name}</a>`;
const badged = `${NAMES[1]}</cite><span class="icon blog-author"></span>`;

/** What each shows, its markup, and its writer. */
export const ARTICLES = [
  ...FEET.map((below) => [`under pictures, ${below}`, page({ story: PICTURES + STORY + PICTURES, below }), 'Omar']),
  ...HEADS.map(([above, name]) => [`under the headline, ${above}`, page({ above }), name]),
  ...Object.entries(NO_BYLINES).map(([what, above]) => [`${what} is no byline`, page({ above }), null]),
  [
    'a dated name over the headline, and a commenter whom the text credits',
    page({ below: `<h2><a href="https://wiki.example/maps">Maps</a> by ${NAMES[2]}</h2>` }).replace(
      '<h2>12 March 2021</h2>',
      '<div><a class="user-name" href="https://people.example/omar">Omar Sayed</a><span>12 March 2021</span></div>',
    ),
    'Omar Sayed',
  ],
  ['a marked comment', page({ comments: all(comment, { 2: { kind: 'comment bypostauthor' } }) }), NAMES[2]],
  ['a badge beside a comment', page({ comments: all(comment).replace(`${NAMES[1]}</cite>`, badged) }), NAMES[1]],
  ['one author in the frame', page({ side: credit('Omar Sayed') }), 'Omar Sayed'],
  ['a team in the frame', page({ side: credit('Omar Sayed') + credit('Lena Falk') }), null],
  ['a person in the head', page({ head: '<meta name="DC.creator" content="Lena Falk">' }), 'Lena Falk'],
  ['a firm in the head', page({ head: '<meta name="author" content="Trails Ltd">' }), null],
];
