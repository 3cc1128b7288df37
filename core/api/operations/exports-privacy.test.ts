import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { DETAILS, EXPORT_FORMATS } from '../../model/graph/export.ts';
import { account, profile, storeAll } from '../../network/testing/claims.ts';
import { storePage } from '../../store/testing/projects.ts';
import { startEngine } from '../testing/engine.ts';

const at = (slug) => `https://club.example/u/${slug}`;
const [ANNA, BOB, CLEO] = [at('anna'), at('bob'), at('kleo77')];
const SECRETS = {
  emails: 'anna@mail.example',
  phones: '697 123 4567',
  birthdays: '1990-03-12',
  notes: 'owes the club money',
  tags: 'suspect',
};

async function club() {
  const { engine, api, folder } = await startEngine();
  const { project } = await engine.openProject(join(folder, 'club'), 'create');
  const store = (url, name, rest) =>
    storePage(project, url, `<div class="h-card"><a class="p-name u-url u-uid" href="">${name}</a>${rest}</div>`);
  const { emails, phones, birthdays, notes, tags } = SECRETS;
  await store(
    ANNA,
    'Anna Dimou',
    `<a class="u-email" href="mailto:${emails}">mail</a><p class="p-tel">${phones}</p><p class="dt-bday">${birthdays}</p>
     <p class="p-note">Born ${birthdays}, ring ${phones}. I walk with Cleo, see ${CLEO}/walks, and with MARR CLEO.</p>
     <a rel="friend" href="${BOB}">Bob Stone, met through Cleo Marr (${phones})</a><a rel="friend" href="${CLEO}">Cleo Marr</a>`,
  );
  await store(BOB, 'Bob Stone', '');
  await store(CLEO, 'Cleo Marr', `<a rel="colleague" href="${ANNA}">Anna Dimou</a>`);
  await api.decisions.make({ kind: 'note', account: ANNA, text: `${notes}, says Cleo Marr` });
  await api.decisions.make({ kind: 'tag', accounts: [ANNA, CLEO], tag: tags });
  async function textOf({ path }) {
    const bytes = await readFile(path);
    if (!/\.(?:zip|xlsx)$/.test(path)) return String(bytes);
    const files = Object.entries(unzipSync(bytes)).filter(([name]) => !name.endsWith('.gz'));
    return files.map(([, file]) => strFromU8(file)).join();
  }
  const save = async (request) => textOf((await api.exports.save(request)).delivery);
  async function disclose(request) {
    for await (const { delivery } of await api.privacy.disclose(request)) if (delivery) return textOf(delivery);
  }
  return { api, project, save, disclose };
}

const secretsIn = (text) => DETAILS.filter((detail) => text.includes(SECRETS[detail]));

test.each(EXPORT_FORMATS)('a %s export has each detail only when that one is asked for', async (format) => {
  const { save } = await club();
  const request = { format, filter: { tags: [SECRETS.tags] } };
  expect(secretsIn(await save(request))).toEqual([]);
  for (const detail of format === 'methods' ? ['tags'] : DETAILS) {
    expect(secretsIn(await save({ ...request, [detail]: true }))).toEqual([detail]);
  }
});

test('a report names nobody who was not chosen, by name or by address, unless asked to', async () => {
  const { save } = await club();
  const request = { format: 'report', selection: [ANNA, BOB], notes: true };
  const html = await save(request);
  expect(html).not.toMatch(/cleo|marr|kleo77/i);
  expect(secretsIn(html)).toEqual(['notes']);
  for (const kept of ['Bob Stone, met through […]', `href="${ANNA}"`, 'to others: 1 · from others: 0']) {
    expect(html).toContain(kept);
  }
  expect(await save({ ...request, others: true })).toMatch(/met through Cleo Marr.*kleo77/s);
});

test('all that is held on somebody has their details, and names nobody else unless asked to', async () => {
  const { disclose } = await club();
  const held = await disclose({ person: ANNA });
  expect(secretsIn(held)).toEqual(DETAILS);
  expect(held).not.toMatch(/cleo|marr|kleo77|bob/i);
  expect(await disclose({ person: ANNA, others: true })).toContain(`"to": "${CLEO}"`);
});

test('merged people keep both notes, each can be changed, and a split gives each back', async () => {
  const { api, save } = await club();
  const notesOf = async (person) => (await api.people.card({ person })).notes.map(({ text }) => text);
  await api.decisions.make({ kind: 'note', account: ANNA, text: 'treasurer' });
  await api.decisions.make({ kind: 'note', account: BOB, text: 'left in May' });
  await api.decisions.make({ kind: 'merge', accounts: [ANNA, BOB] });
  expect(await save({ format: 'csv', notes: true })).toContain('treasurer | left in May');
  await api.decisions.make({ kind: 'note', account: ANNA, text: 'chair' });
  expect(await notesOf(BOB)).toEqual(['chair', 'left in May']);
  await api.decisions.make({ kind: 'split', accounts: [BOB], from: [ANNA] });
  expect([await notesOf(ANNA), await notesOf(BOB)]).toEqual([['chair'], ['left in May']]);
});

test('direction overrides that a project has stored give nobody two names, and reach no export', async () => {
  const { api, project, save, disclose } = await club();
  const dora = at('dora');
  await storeAll(project, [
    profile(account(dora, { name: 'Dora Vale' })),
    profile(account(at('eli'), { name: '\u2067Eli\u200f Roth\u2069' }), {
      friends: [account(dora, { name: '\u202eDora Vale' })],
    }),
  ]);
  await api.decisions.make({ kind: 'tag', accounts: [dora], tag: 'odd\u202d one' });
  const { values } = await api.people.card({ person: dora });
  expect(values.map(({ value }) => value)).toEqual(['Dora Vale']);
  expect((await api.people.card({ person: at('eli') })).label).toBe('Eli Roth');
  const request = { tags: true, others: true, filter: { tags: ['odd\u202d one'] } };
  for (const format of EXPORT_FORMATS) expect(await save({ format, ...request })).not.toMatch(/\p{Bidi_Control}/u);
  expect(await disclose({ person: dora, others: true })).not.toMatch(/\p{Bidi_Control}/u);
});

test('a figure’s labels hold no email address or phone number', async () => {
  const { api } = await club();
  await api.decisions.make({ kind: 'rename', account: ANNA, name: `${SECRETS.emails} (${SECRETS.phones})` });
  await api.people.card({ person: ANNA });
  expect(await api.network.labels([ANNA, BOB])).toEqual(['[email] ([phone])', 'Bob Stone']);
});
