import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { friendsPage, lastOf } from '../../intake/testing/files.ts';
import { answer, redirect } from '../../visit/testing/server.ts';
import { serve } from '../../visit/testing/site.ts';
import { startEngine, startWithProject } from '../testing/engine.ts';

const PATH = '/user/1/friends';

test('a typed loopback address is fetched; where it redirects to stays guarded unless allowed', async () => {
  const { api } = await startEngine();
  const inner = await serve({ [PATH]: friendsPage() });
  const outer = await serve({ '/': redirect(inner.origin + PATH) });
  await expect(api.inspect.address({ url: outer.name })).rejects.toMatchObject({ data: { reason: 'private-address' } });
  expect(inner.requests).toEqual([]);
  const { url, ties } = await api.inspect.address({ url: outer.name, allowPrivate: true });
  expect([url, ties.length]).toEqual([inner.origin + PATH, 4]);
});

test('an address that came from a page, and not from the keyboard, may not be private', async () => {
  const { api } = await startWithProject();
  const site = await serve({ [PATH]: friendsPage() });
  await expect(api.inspect.openAddress({ url: site.origin + PATH })).rejects.toMatchObject({ code: 'not-fetched' });
  expect(site.requests).toEqual([]);
});

test('styles and pictures are brought on request only, and never from another private host', async () => {
  const { api } = await startWithProject();
  const other = await serve({});
  const site = await serve({
    '/': `<link rel="stylesheet" href="a.css"><img src="${other.origin}/b.png">`,
    '/a.css': answer(200, { 'content-type': 'text/css' }, 'p{background:url(c.png)}'),
    '/c.png': answer(200, { 'content-type': 'image/png' }, 'PNG'),
  });
  const { id } = await api.inspect.openAddress({ url: site.origin, typed: true });
  expect((await api.inspect.draw({ id })).missing).toBe(2);
  expect(site.paths()).toEqual(['/robots.txt', '/']);
  expect(await lastOf(api.inspect.fetchAssets({ id }))).toMatchObject({ done: 3, failed: 1 });
  expect(await api.inspect.draw({ id })).toMatchObject({
    missing: 0,
    view: { pictures: [null, 'data:image/png;base64,UE5H'] },
  });
  expect(other.requests).toEqual([]);
});

test('a page that is added to the project opens from there, until it loses its copy', async () => {
  const { engine, api } = await startWithProject();
  const site = await serve({ [PATH]: friendsPage() });
  const request = { url: site.origin + PATH, typed: true };
  await api.inspect.keep(await api.inspect.openAddress(request));
  const { id, origin } = await api.inspect.openAddress(request);
  expect(origin).toMatchObject({ kind: 'stored', imported: true });
  expect(site.paths()).toEqual(['/robots.txt', PATH]);
  expect(await api.inspect.examples()).toMatchObject([{ url: request.url }]);
  engine.workspace.project.write((writer) => writer.run('UPDATE versions SET segment_id = NULL'));
  await expect(api.inspect.draw({ id })).rejects.toMatchObject({ code: 'no-stored-copy' });
});

test('a table is saved as CSV, with its links, and no cell as a formula', async () => {
  const { api } = await startWithProject();
  const site = await serve({ [PATH]: friendsPage().replace('Πόλη 0', '=1+1') });
  const reading = {
    id: (await api.inspect.openAddress({ url: site.origin + PATH, typed: true })).id,
    similarity: null,
  };
  const [{ locator }] = (await api.inspect.examine(reading)).explanation.tables;
  const { path } = await api.inspect.saveTable({ ...reading, table: locator });
  expect((await readFile(path, 'utf8')).split('\r\n').slice(0, 2)).toEqual([
    '\ufeffcolumn 1 picture,column 2,column 2 link,column 3',
    `${site.origin}/avatars/10.png,Μαρία Παπαδοπούλου,${site.origin}/user/10,'=1+1`,
  ]);
});

test('a table’s email addresses, phone numbers and birthdays are saved only when ticked', async () => {
  const { api } = await startWithProject();
  const rows = ['Anna Dimou', 'Bob Stone', 'Clara Vale', 'Dan Orr'].map(
    (name, at) => `<tr><td><a href="/user/${at}">${name}</a><td>m${at}@mail.example
      <td>555 0${at}<td>${at + 1}/5/1980<td>Ring +30 697 123 456${at}`,
  );
  const head = '<tr><th>Member<th>Contact<th>Phone<th>Birthday<th>About';
  const site = await serve({ [PATH]: `<h1>Members</h1><table>${head}${rows.join('')}</table>` });
  const { id } = await api.inspect.openAddress({ url: site.origin + PATH, typed: true });
  const [{ locator }] = (await api.inspect.examine({ id, similarity: null })).explanation.tables;
  const savedWith = async (ticks) => {
    const { path } = await api.inspect.saveTable({ id, similarity: null, table: locator, ...ticks });
    const text = await readFile(path, 'utf8');
    return ['Anna Dimou', 'm0@', '555 00', '697 123', '1/5/1980'].filter((value) => text.includes(value));
  };
  expect(await savedWith({})).toEqual(['Anna Dimou']);
  expect(await savedWith({ phones: true })).toEqual(['Anna Dimou', '555 00', '697 123']);
});
