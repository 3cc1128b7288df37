import { expect, test } from 'vitest';
import { framed, mined } from '../testing/page.ts';

const rows = (...pairs) => `<dl>${pairs.map(([label, value]) => `<dt>${label}</dt><dd>${value}</dd>`).join('')}</dl>`;
const PORTRAIT = '<img class="avatar" src="/avatars/7.png" alt="kastro">';

async function fieldsOn(main, under = '') {
  const page = framed(
    'Profile of kastro',
    `<h1>kastro</h1>${under}${PORTRAIT}${main}`,
    '<meta property="og:type" content="profile">',
  );
  return (await mined('https://site.example/members/kastro', page)).fields;
}

test.each([
  [
    'in a language of few speakers',
    rows(['Datum registracije', '12.03.2013'], ['Spol', 'Ženski']),
    { joined: '12.03.2013', gender: 'Ženski' },
  ],
  [
    'of which a part is known',
    rows(['Forum registration day:', '12 March 2013'], ['Political party:', 'Greens']),
    { joined: '12 March 2013', organisation: 'Greens' },
  ],
  ['before a site’s name', '<p>Joined Limani <span class="when">09 Jun 2013</span></p>', { joined: '09 Jun 2013' }],
  [
    'that says only since when',
    '<p>Since Jun 2013</p><p>25-34 year old female</p>',
    { joined: 'Jun 2013', age: '25-34', gender: 'female' },
  ],
  [
    'in a life story',
    `<p>Maria Kastro, born on 4 May 1980 in Volos, ${'walks the hills and '.repeat(20)}rests.</p>`,
    { birthday: '4 May 1980' },
  ],
  ['with the age', rows(['Birthday', '4 May 1980 (Age: 40)']), { birthday: '4 May 1980', age: '40' }],
  ['with an employer', rows(['Title/Role:', 'Editor at Limani Press']), { organisation: 'Limani Press' }],
  ['that only its value explains', rows(['Genre', 'Femme'], ['Seeking', 'Man']), { gender: 'Femme' }],
  [
    'whose value is in several boxes',
    '<ul><li><div>Date of birth:</div><div>4th</div><div>May</div><div>1980</div></li></ul>',
    { birthday: '4th May 1980' },
  ],
  ['before other labels', rows(['Town:', '<i>Volos</i> | <b>Seat:</b> <i>12</i>']), { location: 'Volos' }],
  ['with two values', rows(['Name:', 'Maria Kastro [ Female ]']), { name: 'Maria Kastro', gender: 'Female' }],
  [
    'that is given twice',
    rows(['Name:', 'kastro'], ['Name:', 'Maria Kastro']),
    { name: 'Maria Kastro', nickname: 'kastro' },
  ],
  [
    'whose value runs on',
    rows(['Born:', '4 May 1980 in a village above Volos, in Thessaly'], ['Email:', 'a@site.example b@site.example']),
    { birthday: '4 May 1980', email: 'a@site.example' },
  ],
  [
    'for a name beside one for a surname',
    rows(['Όνομα:', 'Μαρία'], ['Επώνυμο:', 'Κάστρου']),
    { name: 'Μαρία Κάστρου' },
  ],
  [
    'whose value links to a search for members',
    `<table>${[
      ['Name', 'Maria Kastro'],
      ['Town', 'Volos'],
      ['Company', 'Pelion Park'],
    ]
      .map(([label, value]) => `<tr><td>${label}</td><td><a href="/members/?s=${value}">${value}</a></td></tr>`)
      .join('')}</table>`,
    { location: 'Volos', organisation: 'Pelion Park' },
  ],
])('a label %s is read', async (_, main, fields) => {
  expect(await fieldsOn(main)).toMatchObject(fields);
});

test.each([
  ['a town before its country', '<p>Volos, Greece</p>', { location: 'Volos, Greece' }],
  ['a town before its state', '<p>Tarpon Springs, FL</p>', { location: 'Tarpon Springs, FL' }],
  [
    'a short list of details',
    '<ul><li>Female</li><li>Volos</li><li>Greece</li></ul>',
    { gender: 'Female', location: 'Volos, Greece' },
  ],
  [
    'classes',
    '<div class="field-job-title">Ranger</div><div class="company-name">Pelion Park</div>',
    { role: 'Ranger', organisation: 'Pelion Park' },
  ],
  ['a picture’s words', '<p>Hello <img src="/f.gif" alt="Female"></p>', { gender: 'Female' }],
])('values without a label are known by %s', async (_, main, fields) => {
  expect(await fieldsOn(main)).toMatchObject(fields);
});

test('a job’s title is read under the name, and not further down', async () => {
  expect((await fieldsOn('', '<p>Senior Researcher</p>')).role).toBe('Senior Researcher');
  expect((await fieldsOn(`${'<p>Hills</p>'.repeat(5)}<p>Senior Researcher</p>`)).role).toBeUndefined();
});

test.each([
  ['location', rows(['Location', '#2'])],
  ['joined', '<p>Created a list with 5 walks</p>'],
  ['joined', rows(['Last registration:', '12 March 2013'])],
  ['gender', rows(['Gender:', 'Empty'])],
  ['phone', rows(['Phone:', '+30'])],
  ['birthday', rows(['Place of birth:', 'Volos'])],
  ['location', rows(['Favourite city:', 'Paris'])],
  [
    'location',
    '<table><thead><tr><td>Year</td><td>Country</td><td>Walk</td></tr></thead><tr><td>2013</td><td>Peru</td><td>Salkantay</td></tr></table>',
  ],
  ['location', '<div><h3>Location</h3><p><a href="/">Start</a> <a href="/members/">Members</a></p></div>'],
  ['homepage', '<div class="post"><p><a href="https://maps.example/pelion">maps.example/pelion</a></p></div>'],
])('no %s is read from %s', async (name, main) => {
  const fields = await fieldsOn(main + rows(['Age:', '40']));
  expect(fields.age).toBe('40');
  expect(fields[name]).toBeUndefined();
});

test('the labels of a form to sign up are nobody’s', async () => {
  const asked = '<p>Password: <input type="password"></p>'.repeat(2);
  const form = `<form>${asked}${'<p>A rule.</p>'.repeat(30)}${rows(['Location:', 'Shown to all'])}</form>`;
  expect((await fieldsOn(form)).location).toBeUndefined();
});
