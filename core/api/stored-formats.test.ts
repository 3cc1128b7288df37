// Each folder in testing/formats is a project as Parea stored it in that format. Never make one again: add another.

import { readdirSync } from 'node:fs';
import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../store/migrations.ts';
import { contentsOf } from './testing/contents.ts';
import { startEngine } from './testing/engine.ts';

const FORMATS = join(import.meta.dirname, 'testing', 'formats');
const formats = readdirSync(FORMATS);

test('every format has a stored project', () => {
  expect(formats).toHaveLength(MIGRATIONS.length);
});

test.each(formats)('a project in format %s opens whole', async (format) => {
  const { engine, api, folder } = await startEngine();
  await cp(join(FORMATS, format, 'project'), join(folder, 'project'), { recursive: true });
  const expected = JSON.parse(await readFile(join(FORMATS, format, 'contents.json'), 'utf8'));
  // Writing folds the journal in, so the last opening reads what this release stores.
  for (const mode of ['read', 'write', 'read']) {
    const workspace = await engine.openProject(join(folder, 'project'), mode);
    await workspace.rereader.settled();
    expect(workspace.project.warnings).toEqual([]);
    expect(await contentsOf(workspace, api)).toEqual(expected);
    await engine.closeProject();
  }
});

test('every format gives the same links, with their words', async () => {
  const { engine } = await startEngine();
  const links = [];
  for (const format of formats) {
    const { project } = await engine.openProject(join(FORMATS, format, 'project'), 'read');
    links.push(project.database.rows('SELECT * FROM worded_links ORDER BY version_id, target_id'));
    await engine.closeProject();
  }
  expect(links[0].filter(([, , text]) => text).length).toBeGreaterThan(100);
  // A later project holds the first one's pages, and may add more.
  for (const later of links) expect(later.slice(0, links[0].length)).toEqual(links[0]);
});
