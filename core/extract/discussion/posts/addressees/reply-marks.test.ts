import { expect, test } from 'vitest';
import { extract } from '../../../extract.ts';

const THREAD = 'https://forum.example/viewtopic.php?t=7';

function post(number, author, words, parent = '') {
  return `<div class="post" id="p${number}"><div class="author"><a href="/member.php?u=${author.length}">${author}</a></div>
<div class="date"><a href="#p${number}">${number} May 2024, 21:${number}</a></div>
${parent && `<div class="parent">In reply to ${parent}</div>`}<div class="content">${words}</div></div>`;
}

test('a reply by number leads to its parent, on this page or an earlier one', async () => {
  const posts = [
    post(11, 'Anna', 'The ferry leaves at six, so be on the quay by half past five.', `<a href="${THREAD}#p9">#9</a>`),
    post(12, 'Petros', 'That is far too early for anybody who plays on Friday night.', '<a href="#p11">#11</a>'),
    post(13, 'Zoe', 'I can bring the tickets, and a flask of coffee for the crossing.'),
  ];
  const body = Buffer.from(`<title>The ferry</title><h1>The ferry</h1>${posts.join('')}`);
  const { discussions } = await extract({ url: `${THREAD}&start=10`, contentType: 'text/html', body });
  expect(discussions[0].posts.map(({ parent, parentUrl }) => parent ?? parentUrl)).toEqual([`${THREAD}#p9`, 0, null]);
});

test.each([
  ['a link that spells the parent’s address otherwise', (number) => `<a href="/short/x${number}y">${number}</a>`],
  ['no link', (number) => `#${number}`],
])('a post that is named by its number, with %s, is found among those that the page counts', async (_, mark) => {
  const counted = (number, ...rest) =>
    post(number + 10, ...rest).replace('<div class="author">', `$&<span>#${number}</span> `);
  const posts = [
    counted(4, 'Anna', 'The ferry leaves at six, so be on the quay by half past five.'),
    counted(5, 'Petros', 'That is far too early for anybody who plays on Friday night.'),
    counted(6, 'Zoe', 'I can bring the tickets, and a flask of coffee for the crossing.', mark(4)),
    counted(7, 'Marianna', 'Then sleep on the deck, as the rest of us have always done.', mark(5)),
  ];
  const body = Buffer.from(`<title>The ferry</title><h1>The ferry</h1>${posts.join('')}`);
  const { discussions } = await extract({ url: THREAD, contentType: 'text/html', body });
  expect(discussions[0].posts.map(({ parent }) => parent)).toEqual([null, null, 0, 1]);
});
