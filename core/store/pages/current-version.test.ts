import { expect, test } from 'vitest';
import { read } from '../../visit/reading/read.ts';
import { stands } from '../schema/format-4/checks.sql.ts';
import { withdraw } from '../tables/pages.ts';
import { openProject } from '../testing/projects.ts';
import { storeReading } from './versions.ts';

const URL = 'https://club.example/anna';

async function store(project, title, capturedAt, { imported = true, url = URL } = {}) {
  const source = { url, contentType: 'text/html', body: Buffer.from(`<title>${title}</title>`) };
  const reading = await read({ source, capturedAt }, () => []);
  return project.write((writer) => storeReading(writer, project.archive, reading, { imported }));
}

const standing = ({ database }) =>
  database.rows(`SELECT title FROM pages JOIN versions ON versions.id = version_id WHERE ${stands('pages')}`).flat();

test.each(['012', '021', '102', '120', '201', '210'])('the newest capture holds, in the order %s', async (order) => {
  const project = await openProject();
  for (const at of order) await store(project, at === '1' ? 'between' : 'first and last', Number(at));
  expect(standing(project)).toEqual(['first and last']);
  expect(project.database.rows('SELECT min(first_seen_at), max(last_seen_at) FROM versions')).toEqual([[0, 2]]);
});

test.each([URL, 'http://www.club.example/anna'])('an old import of %s gives way to a crawl', async (url) => {
  const steps = [(to) => store(to, 'then', 1, { url }), (to) => store(to, 'now', 2, { imported: false })];
  for (const order of [steps, steps.toReversed()]) {
    const project = await openProject();
    for (const step of order) await step(project);
    expect(standing(project)).toEqual(['now']);
  }
});

test('what the site has just served holds, though the clock was set back', async () => {
  const project = await openProject();
  await store(project, 'before', 9, { imported: false });
  await store(project, 'after', 1, { imported: false });
  expect(standing(project)).toEqual(['after']);
});

test('a page that is gone comes back only by a later capture', async () => {
  const project = await openProject();
  const { pageId } = await store(project, 'crawled', 1, { imported: false });
  project.write((writer) => withdraw(writer, pageId, 5));
  await store(project, 'before it went', 3);
  expect(standing(project)).toEqual([]);
  await store(project, 'back', 7);
  expect(standing(project)).toEqual(['back']);
});
