import { describe, expect, test } from 'vitest';
import { leavesToPointAt, lessonFrom } from '../../inspect/teach.ts';
import { lessonSchema } from '../../model/decisions/lesson.ts';
import { each, framed, mined, PEOPLE, PROSE } from '../social/testing/page.ts';
import { CHOIR } from './testing/choir.ts';

const SITE = 'https://site.example';

/** Points at the leaves with those words on one page, and gives a reader of other pages. */
async function taught(path, markup, ...pointings) {
  const source = { url: SITE + path, contentType: 'text/html; charset=utf-8', body: Buffer.from(markup) };
  const leaves = await leavesToPointAt({ source }, undefined);
  const at = (words) => leaves.findLastIndex(({ text }) => text.includes(words));
  const corrections = [];
  for (const { leaf, other, ...said } of pointings) {
    const pointing = { ...said, leaf: at(leaf), other: at(other) };
    corrections.push(lessonSchema.parse(await lessonFrom({ source, corrections, pointing }, undefined)));
  }
  const read = async (otherPath, otherMarkup = CHOIR[otherPath]) => {
    const result = await mined(SITE + otherPath, otherMarkup, { corrections });
    const { accounts, discussions } = result.findings;
    const nameOf = (key) => accounts.find((one) => one.key === key)?.attributes[0].value;
    const posts = discussions.flatMap((one) => one.posts).map((post) => ({ ...post, author: nameOf(post.author) }));
    return { ...result, posts };
  };
  return Object.assign(read, { corrections });
}

const onCard = (...pointings) => taught('/k/1', CHOIR['/k/1'], ...pointings);
const OWNER = { role: 'owner', leaf: 'Kortti nro', part: 'tuuli' };
const MATES = { role: 'list', leaf: 'korppi', other: 'sade7', relation: 'friends' };

describe('a list, by two entries', () => {
  test('is found at any length, and not in the box beside it that has the same markup', async () => {
    expect((await mined(`${SITE}/k/2`, CHOIR['/k/2'])).ties).toEqual([]);
    const read = await onCard(MATES);
    expect((await read('/k/2')).ties).toEqual([`friend → ${SITE}/k/3`, `friend → ${SITE}/k/4`]);
    expect((await read('/k/3')).ties).toEqual([`friend → ${SITE}/k/4`]);
    expect((await read('/k/3', CHOIR['/k/3'].replace(/<div class="b"><h4>Stemma.*?<\/div>/, ''))).ties).toEqual([]);
    expect((await read('/taulu/1')).people).toEqual([]);
  });

  test('takes a whole grid from one column, whatever the stripes, and leaves out "see all"', async () => {
    const cell = ({ id, handle }) => `<td><a href="/x/${id}">${handle}</a></td>`;
    const page = framed(
      'Grid',
      `<table><tr class="odd">${each(cell, 0, 2)}</tr><tr class="even">${each(cell, 2, 4)}</tr>
      <tr>${each(cell, 4, 5)}<td><a href="/everything">See all</a></td></tr></table>`,
    );
    const read = await taught('/x/1', page, { role: 'list', leaf: 'elmar', other: 'ines_p', relation: 'followers' });
    expect((await read('/x/2', page)).ties).toEqual(PEOPLE.slice(0, 5).map(({ id }) => `follows ← ${SITE}/x/${id}`));
  });

  test('refuses two spots that are not alike, and says what to do', async () => {
    await expect(onCard({ ...MATES, other: 'Kotikunta' })).rejects.toMatchObject({ details: { cause: 'unlike' } });
  });
});

test('the owner is named by part of a text, and a field is found in any row', async () => {
  const read = await onCard(OWNER, { role: 'field', leaf: 'Kylä0', name: 'Location' });
  expect(await read('/k/2')).toMatchObject({ owner: `${SITE}/k/2`, fields: { name: 'korppi', location: 'Kylä1' } });
  await expect(onCard({ ...OWNER, part: 'tuu' })).rejects.toMatchObject({ details: { cause: 'not-a-part' } });
});

test('a wrong name of the owner gives way, even a declared one', async () => {
  const page = (name) =>
    framed(
      'Profile',
      `<div class="h-card"><a class="p-name u-url u-uid" href="">Senior member</a></div><p class="x">${name}</p>`,
    );
  const read = await taught('/user/1', page('Tom Alder'), { role: 'owner', leaf: 'Tom Alder' });
  expect((await mined(`${SITE}/user/2`, page('Ines Prado'))).fields.name).toBe('Senior member');
  expect((await read('/user/2', page('Ines Prado'))).fields.name).toBe('Ines Prado');
});

const listed = ({ id, name }) =>
  `<li><a href="/user/${id}"><img src="/avatar/${id}.png"></a><a href="/user/${id}">${name}</a> <i>voice${id}</i></li>`;
const friends = (owner, more = '') =>
  framed(
    'Friends',
    `<p class="o"><a href="/user/${owner.id}">${owner.name}</a></p><h1>Friends</h1><ul>${each(listed, 0, 4)}${more}</ul>`,
  );

test('a list passes to the person whose it is', async () => {
  const read = await taught('/friends?list=1', friends(PEOPLE[5]), { role: 'list-owner', leaf: 'Omar Sayed' });
  const { owner, ties, people } = await read('/friends?list=2', friends(PEOPLE[6]));
  expect([owner, ties.length, people.length]).toEqual([`${SITE}/user/143`, 4, 4]);
});

test('in a list that was found, a name or a field stands for its column', async () => {
  const page = friends(PEOPLE[5]);
  const byName = await taught('/user/136/friends', page, { role: 'name', leaf: 'voice101' });
  expect((await byName('/user/136/friends', page)).names).toEqual(['voice101', 'voice108', 'voice115', 'voice122']);
  const byField = await taught('/user/136/friends', page, { role: 'field', leaf: 'voice101', name: 'Part' });
  const { accounts } = (await byField('/user/136/friends', page)).findings;
  expect(accounts.flatMap(({ attributes }) => attributes.filter(({ name }) => name === 'Part'))).toHaveLength(4);
});

test('a name that stands alone is a person', async () => {
  const page = (name) => framed('Song', `<p>${PROSE}</p><div class="c">sov. ${name}</div>`);
  const read = await taught('/song/1', page('Tom Alder'), { role: 'name', leaf: 'Alder', part: 'Tom Alder' });
  expect((await read('/song/2', page('Ines de Prado'))).names).toEqual(['Ines de Prado']);
});

test('nobody is one entry, a whole list, or an owner', async () => {
  const page = friends(PEOPLE[5], listed({ id: 9, name: 'Former Singer' }));
  const after = async (pointing) => (await taught('/user/136/friends', page, pointing))('/user/136/friends', page);
  expect((await after({ role: 'nobody', leaf: 'Former' })).names).toEqual(PEOPLE.slice(0, 4).map(({ name }) => name));
  expect((await after({ role: 'nobodies', leaf: 'Former' })).ties).toEqual([]);
  expect(await after({ role: 'nobody', leaf: 'Omar' })).toMatchObject({ owner: null, ties: [] });
});

test('the next page is known by its words, or by following the page’s own number', async () => {
  const nextOf = async (leaf, first, second) => {
    const page = (pager) => friends(PEOPLE[5]).replace('</h1>', `</h1><p class="p">${pager}</p>`);
    const read = await taught('/user/136/friends', page(first), { role: 'next', leaf });
    return (await read('/user/136/friends', page(second))).findings.lists[0].next;
  };
  expect(
    await nextOf('lisää', '<a href="/m/a">lisää</a>', '<a href="/m/z">takaisin</a> <a href="/m/b">lisää</a>'),
  ).toBe(`${SITE}/m/b`);
  expect(
    await nextOf(
      '9',
      '<b>8</b> <a href="/m/i">9</a>',
      '<a href="/m/a">1</a> <b>2</b> <a href="/m/c">3</a> <a href="/m/d">4</a>',
    ),
  ).toBe(`${SITE}/m/c`);
});

describe('posts', () => {
  const AUTHOR = { role: 'author', leaf: 'terv. korppi', part: 'korppi' };

  test('that were not found are taught by an author and words', async () => {
    expect((await mined(`${SITE}/taulu/2`, CHOIR['/taulu/2'])).findings.discussions).toEqual([]);
    const read = await taught('/taulu/1', CHOIR['/taulu/1'], AUTHOR, { role: 'words', leaf: 'Harjoitus 0.1' });
    expect((await read('/taulu/2')).posts.map(({ author, text }) => `${author}: ${text.slice(0, 13)}`)).toEqual([
      'korppi: Harjoitus 1.0',
      'sade7: Harjoitus 1.1',
      'lumi: Harjoitus 1.2',
    ]);
  });

  test('in a second layout are added by a second example', async () => {
    const reply = (by) =>
      `<p class="v"><span class="k">${by}</span> <span class="s">Minäkin tulen, sanoi ${by.length}.</span></p>`;
    const page = CHOIR['/taulu/1'].replace('</div></body>', `${reply('halla')}${reply('routa')}</div></body>`);
    const read = await taught('/taulu/1', page, AUTHOR, { role: 'author', leaf: 'halla' });
    expect((await read('/taulu/2', page)).posts.map(({ author }) => author)).toEqual([
      'tuuli',
      'korppi',
      'sade7',
      'halla',
      'routa',
    ]);
  });

  const comment = ({ id, name, at }, replies = '') =>
    `<li class="comment"><div class="h">${at === 3 ? `<span>${name}</span>` : `<a href="/user/${id}">${name}</a>`}
    <span class="a">1 May 2019 10:0${at}</span> <span class="b">${at + 2} June 2020</span></div>
    <div class="t"><p>Point ${at}. ${PROSE.slice(10 * at)}</p><p>Bye.</p></div>${replies && `<ul>${replies}</ul>`}</li>`;
  const thread = framed(
    'Thread',
    `<ol>${comment(PEOPLE[0], comment(PEOPLE[1]))}${comment(PEOPLE[2], comment(PEOPLE[3]))}</ol>`,
  );

  test('keep their nesting and their guests, when taught on a reply', async () => {
    const read = await taught(
      '/thread/1',
      thread,
      { role: 'author', leaf: 'Tom Alder' },
      { role: 'date', leaf: '3 June' },
    );
    const { posts } = await read('/thread/2', thread);
    expect(posts.map(({ author, date, parent }) => [author, date, parent])).toEqual([
      ['Eleni Marou', '2020-06-02', null],
      ['Tom Alder', '2020-06-03', 0],
      ['Ines Prado', '2020-06-04', null],
      ['Jan Novik', '2020-06-05', 2],
    ]);
  });

  test('that are none go with their authors, and teach the site model nothing', async () => {
    expect((await mined(`${SITE}/thread/2`, thread)).findings.observations.talk).toBeDefined();
    const { posts, people, findings } = await (await taught('/thread/1', thread, { role: 'not-posts' }))(
      '/thread/2',
      thread,
    );
    expect([posts, people, findings.observations.talk]).toEqual([[], [], undefined]);
  });
});

test('a lesson holds none of the page’s words, and outlasts a class that names its example', async () => {
  const page = (name) => framed('Card', `<div class="card-${name}"><p class="n">${name}</p></div>`);
  const read = await taught('/k/1', page('tuuli'), { role: 'owner', leaf: 'tuuli' });
  expect(JSON.stringify(read.corrections)).not.toMatch(/tuuli|card/);
  expect((await read('/k/2', page('korppi'))).fields.name).toBe('korppi');
});
