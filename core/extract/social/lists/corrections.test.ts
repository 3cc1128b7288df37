import { expect, test } from 'vitest';
import { correctionOf } from '../../../model/pages/explanation.ts';
import { extract } from '../../extract.ts';
import { sameTemplate } from '../page/template.ts';
import { each, framed, mined, PROSE } from '../testing/page.ts';

const N = 'https://net.example';
const cards = (count, folder) =>
  framed(
    'Net',
    `<div class="cards">${each((p) => `<div class="c"><a href="/${folder}/${p.handle}">${p.handle}</a><p>${p.at} ${p.slug}</p><b>${p.id}</b></div>`, 0, count)}</div>`,
  );

/** Corrects Maria's page, and reads Nikos's page of the same kind. */
async function corrected(path, folder, ...statements) {
  const { explanation } = await mined(N + path.replace('*', 'maria'), cards(7, folder));
  const table = explanation.tables.findIndex(({ rows }) => rows[0][0].text === 'elmar');
  const corrections = statements.map((statement) =>
    correctionOf(explanation, explanation.tables[table], statement(explanation.tables[table])),
  );
  const found = await mined(N + path.replace('*', 'nikos'), cards(3, folder), { corrections });
  expect((await extract(found.source, { corrections, tables: false })).ties).toEqual(found.findings.ties);
  return { ...found, corrections };
}

const says =
  (what, more = {}) =>
  () => ({ says: what, ...more });

test('"not a list of people" removes them', async () => {
  expect((await corrected('/u/*/friends', 'u')).ties).toHaveLength(3);
  expect(await corrected('/u/*/friends', 'u', says('not-people'))).toMatchObject({ people: [], ties: [] });
});

test('"a list of people" adds them, with full confidence', async () => {
  expect((await corrected('/k/*/kumpel', 'z')).people).toEqual([]);
  const { names, findings } = await corrected('/k/*/kumpel', 'z', says('people'));
  expect(names).toEqual(['elmar', 'talder88', 'ines_p']);
  expect(findings.accounts[0].evidence.confidence).toBe(1);
});

test('"these are followers" ties them to each page’s own owner', async () => {
  const { owner, ties } = await corrected('/k/*/kumpel', 'k', says('relation', { relation: 'followers' }));
  expect([owner, ties[0]]).toEqual([`${N}/k/nikos`, `follows ← ${N}/k/elmar`]);
});

test('"this column is the name" keeps the link', async () => {
  const found = await corrected('/u/*/friends', 'u', ({ columns }) => ({
    says: 'name-column',
    column: columns[1].locator,
  }));
  expect([found.names[0], found.people[0]]).toEqual(['0 eleni-marou', `${N}/u/elmar`]);
});

test('the last word counts', async () => {
  expect((await corrected('/u/*/friends', 'u', says('not-people'), says('people'))).ties).toHaveLength(3);
});

test('another site and another kind of page are left alone', async () => {
  const { corrections } = await corrected('/u/*/friends', 'u', says('not-people'));
  for (const url of ['https://other.example/u/nikos/friends', `${N}/u/nikos/followers`]) {
    expect((await mined(url, cards(3, 'u'), { corrections })).ties).toHaveLength(3);
  }
});

test('a template ignores the length of a list, and tells layouts apart', async () => {
  const templateOf = async (markup) => (await mined(`${N}/p/1`, markup)).findings.template;
  const [short, long, other] = await Promise.all(
    [cards(2, 'u'), cards(7, 'u'), `<main><p>${PROSE}</p></main>`].map(templateOf),
  );
  expect([sameTemplate(short, long), sameTemplate(short, other), sameTemplate('', '')]).toEqual([true, false, false]);
});

test('a correction that was stored before its heading’s word was known still finds its table', async () => {
  const box = (heading, from) =>
    `<div class="box"><h3>${heading}</h3><ul>${each((p) => `<li><a href="/u/${p.handle}">${p.name}</a></li>`, from, from + 2)}</ul></div>`;
  const page = framed(
    'kastro',
    `<h1>kastro</h1><div class="side">${box('Besties', 0)}<p>${PROSE}</p>${box('Kudos', 2)}</div>`,
  );
  const { site, template, similarity } = (await mined(`${N}/u/kastro`, page)).explanation;
  const stored = (turn, statement) => ({
    site,
    template,
    similarity,
    table: { path: '/div/div.side/div.box/ul/li', topic: '', turn },
    statement,
  });
  const corrections = [stored(0, { says: 'not-people' }), stored(1, { says: 'relation', relation: 'followers' })];
  expect((await mined(`${N}/u/kastro`, page)).ties).toEqual([`friend → ${N}/u/elmar`, `friend → ${N}/u/talder88`]);
  expect((await mined(`${N}/u/kastro`, page, { corrections })).ties).toEqual([
    `follows ← ${N}/u/ines_p`,
    `follows ← ${N}/u/jnovik`,
  ]);
});
