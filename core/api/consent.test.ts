import { join } from 'node:path';
import { expect, test } from 'vitest';
import { actorOf, bioOf, nameOf, shellOf } from '../crawl/testing/fediverse.ts';
import { lastOf, warcResponse, writeFiles } from '../intake/testing/files.ts';
import { tracesIn } from '../privacy/testing/bytes.ts';
import { startEngine } from './testing/engine.ts';

const ORIGIN = 'https://kyma.example';
const card = (user) =>
  `<div class="h-card"><a class="p-name u-url" href="">${nameOf(user)}</a><p class="p-note">${bioOf(user)}</p></div>`;
const drawn = (url, user) => warcResponse(url, shellOf(ORIGIN, user, 'profile', card(user)));

function actor(user, options) {
  const document = JSON.stringify(actorOf(ORIGIN, user, options));
  return warcResponse(`${ORIGIN}/users/${user}`, document, ['Content-Type: application/activity+json']);
}

async function importInOrder(records, settings = {}) {
  const { engine, api, folder } = await startEngine();
  const project = join(folder, 'project');
  await api.projects.open({ folder: project, mode: 'create' });
  await api.harvest.configure(settings);
  for (const [at, record] of records.entries()) {
    await lastOf(api.intake.importPaths({ paths: await writeFiles(folder, { [`${at}.warc`]: record }) }));
  }
  const { people } = await engine.workspace.network.graph();
  await engine.close();
  return { people, tracesOf: (user) => tracesIn(project, [nameOf(user), `${user}barometer`]) };
}

const unset = actor('anna', { discoverable: false });
const PAIRS = {
  'its profile page': [unset, drawn(`${ORIGIN}/@anna`, 'anna')],
  'a page beneath its profile': [unset, warcResponse(`${ORIGIN}/@anna/media`, card('anna'))],
  'a page that names it': [unset, drawn(`${ORIGIN}/anna`, 'anna')],
  'the page at its own address': [
    actor('anna', { discoverable: false, url: `${ORIGIN}/users/anna` }),
    drawn(`${ORIGIN}/users/anna`, 'anna'),
  ],
};
const ORDERS = Object.entries(PAIRS).flatMap(([twin, pair]) => [
  [twin, 'after', pair],
  [twin, 'before', pair.toReversed()],
]);

test.each(ORDERS)('nothing is kept of %s, imported %s an undiscoverable actor', async (_twin, _order, records) => {
  const { people, tracesOf } = await importInOrder([drawn(`${ORIGIN}/@annabel`, 'nikos'), ...records]);
  expect(await tracesOf('anna')).toEqual([]);
  expect(await tracesOf('nikos')).not.toEqual([]);
  expect(people).toHaveLength(2);
  expect(people.flatMap(({ coverage }) => coverage.map(({ state }) => state))).toEqual(['opted-out', 'opted-out']);
});

test('a project that includes such accounts keeps their pages', async () => {
  const { people, tracesOf } = await importInOrder(PAIRS['its profile page'], { includeOptedOut: true });
  expect(people).toMatchObject([{ label: nameOf('anna') }]);
  expect(await tracesOf('anna')).not.toEqual([]);
});
