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
