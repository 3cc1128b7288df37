import { appendFile, cp, mkdir, open, readdir, readFile, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Database } from './database.ts';
import { projectPathsOf } from './disk/paths.ts';
import { MIGRATIONS } from './migrations.ts';
import { ensureSite } from './pages/pages.ts';
import { loadSource } from './pages/versions.ts';
import { Project } from './project.ts';
import { openProject, scratchFolder, storePage } from './testing/projects.ts';

const sitesOf = (project) => project.database.rows('SELECT name FROM sites ORDER BY id').flat();
const addSite = (project, name) => project.write((writer) => ensureSite(writer, name));
const bodyOf = async (project, versionId) => {
  const source = await loadSource(project.database, project.archive, versionId);
  return source && Buffer.from(source.body).toString();
};

/** The folder as a kill at this moment would leave it. */
async function afterKill(project) {
  const copy = await scratchFolder();
  await cp(project.folder, copy, { recursive: true, filter: (path) => !path.includes('lock-') });
  return copy;
}

async function contentsOf(folder) {
  const files = (await readdir(folder, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  return Promise.all(files.map(async ({ parentPath, name }) => [name, await readFile(join(parentPath, name), 'hex')]));
}

describe('durability', () => {
  test('a clean close leaves one ordinary SQLite file with everything', async () => {
    const project = await openProject();
    addSite(project, 'παρέα.example');
    await project.close();
    expect((await readdir(project.folder)).sort()).toEqual(['pages', 'project.sqlite']);
    const database = await Database.load(await readFile(projectPathsOf(project.folder).snapshot));
    expect(database.rows('SELECT name FROM sites')).toEqual([['παρέα.example']]);
    expect(database.value('PRAGMA integrity_check')).toBe('ok');
  });

  test('what was acknowledged survives a kill, across snapshots', async () => {
    const project = await openProject();
    addSite(project, 'a');
    const snapshot = project.snapshot();
    await Promise.resolve();
    const { versionId } = await storePage(project, 'https://b.example/', '<p>Καλημέρα');
    await Promise.all([snapshot, project.saved()]);
    const reopened = await openProject(await afterKill(project));
    expect(sitesOf(reopened)).toEqual(['a', 'b.example']);
    expect(await bodyOf(reopened, versionId)).toBe('<p>Καλημέρα');
  });

  test('commits by itself', async () => {
    const project = await openProject();
    addSite(project, 'a');
    await new Promise((resolve) => project.once('committed', resolve));
    expect(sitesOf(await openProject(project.folder, { mode: 'read' }))).toEqual(['a']);
  });

  test('a journal that a snapshot already covers is not applied twice', async () => {
    const project = await openProject();
    addSite(project, 'a');
    await project.saved();
    const journal = await readFile(projectPathsOf(project.folder).journal);
    await project.close();
    await writeFile(projectPathsOf(project.folder).journal, journal);
    const reopened = await openProject(project.folder);
    addSite(reopened, 'b');
    await reopened.saved();
    expect(sitesOf(await openProject(await afterKill(reopened)))).toEqual(['a', 'b']);
  });

  test('torn tails are cut, and writing goes on after them', async () => {
    const project = await openProject();
    await storePage(project, 'https://a.example/', 'first');
    await project.saved();
    const copy = await afterKill(project);
    await appendFile(projectPathsOf(copy).journal, '0badc0de [9,["INSERT');
    await appendFile(join(projectPathsOf(copy).archive, '000001.warc.gz'), 'half a record');
    const reopened = await openProject(copy);
    const { versionId } = await storePage(reopened, 'https://b.example/', 'second');
    await reopened.saved();
    expect(await bodyOf(await openProject(await afterKill(reopened)), versionId)).toBe('second');
  });

  test('a change that throws leaves nothing, in memory or on the disk', async () => {
    const project = await openProject();
    const failing = (writer) => {
      ensureSite(writer, 'lost');
      project.archive.append(writer, Buffer.from('lost'));
      throw new Error('halfway');
    };
    expect(() => project.write(failing)).toThrow('halfway');
    const { versionId } = await storePage(project, 'https://kept.example/', 'kept');
    await project.saved();
    const reopened = await openProject(await afterKill(project));
    expect([sitesOf(project), sitesOf(reopened)]).toEqual([['kept.example'], ['kept.example']]);
    expect(await bodyOf(reopened, versionId)).toBe('kept');
  });

  test('a full disk stops all writing, says so, and keeps what was saved', async () => {
    const project = await openProject();
    addSite(project, 'saved');
    await project.saved();
    const handle = await open(projectPathsOf(project.folder).snapshot);
    await handle.close();
    const full = Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    const spy = vi.spyOn(Object.getPrototypeOf(handle), 'appendFile').mockRejectedValueOnce(full);
    onTestFinished(() => spy.mockRestore());
    addSite(project, 'unsaved');
    await expect(project.saved()).rejects.toMatchObject({ code: 'disk-full' });
    expect(() => addSite(project, 'refused')).toThrow(/disk is full/);
    await project.close();
    expect(sitesOf(await openProject(project.folder))).toEqual(['saved']);
  });
});

describe('the archive', () => {
  test('starts a new segment when one is full', async () => {
    const project = await openProject(undefined, { segmentBytes: 1 });
    const stored = [
      await storePage(project, 'https://a.example/1', '1'),
      await storePage(project, 'https://a.example/2', '2'),
    ];
    await project.saved();
    expect(await readdir(projectPathsOf(project.folder).archive)).toEqual(['000001.warc.gz', '000002.warc.gz']);
    expect(await Promise.all(stored.map(({ versionId }) => bodyOf(project, versionId)))).toEqual(['1', '2']);
  });

  test('cut at any byte, it opens with the pages before the cut and says what is lost', async () => {
    const project = await openProject();
    const bodies = ['one', 'two', 'three'];
    for (const body of bodies) await storePage(project, `https://a.example/${body}`, body);
    const ends = project.database.rows('SELECT record_offset + record_bytes FROM versions').flat();
    await project.close();
    for (const cut of [0, 1, ends[0] - 1, ends[0], ends[1] + 40, ends[2] - 1]) {
      const copy = await afterKill(project);
      await truncate(join(projectPathsOf(copy).archive, '000001.warc.gz'), cut);
      const reopened = await openProject(copy);
      const { versionId } = await storePage(reopened, 'https://a.example/new', 'new');
      await reopened.saved();
      const expected = [...bodies.map((body, at) => (ends[at] <= cut ? body : null)), 'new'];
      expect(await Promise.all([1, 2, 3, versionId].map((id) => bodyOf(reopened, id)))).toEqual(expected);
      expect(reopened.warnings).toMatchObject([{ code: 'archive-cut' }]);
    }
  });

  test('reports a damaged record', async () => {
    const project = await openProject();
    const { versionId } = await storePage(project, 'https://a.example/', 'a page');
    await project.saved();
    const segment = await readFile(project.archive.fileOf(1));
    segment[segment.length >> 1] ^= 1;
    await writeFile(project.archive.fileOf(1), segment);
    await expect(bodyOf(project, versionId)).rejects.toMatchObject({ code: 'archive-damaged' });
  });
});

describe('opening', () => {
  async function expectRefusal(folder, code) {
    const before = await contentsOf(folder);
    await expect(Project.open(folder, { mode: 'create' })).rejects.toMatchObject({ code });
    expect(await contentsOf(folder)).toEqual(before);
  }

  test('refuses a second writer, and lets a reader in', async () => {
    const { folder } = await openProject();
    await expectRefusal(folder, 'project-in-use');
    const reader = await openProject(join(folder, 'project.sqlite'), { mode: 'read' });
    expect(() => addSite(reader, 'a')).toThrow(/reading only/);
  });

  test('respects a live process, and takes over from a dead one at once', async () => {
    const project = await openProject();
    await project.close();
    const lockOf = (pid) => join(project.folder, `lock-${pid}-${Date.now()}-${encodeURIComponent(hostname())}`);
    const live = lockOf(process.ppid);
    await writeFile(live, '');
    await expectRefusal(project.folder, 'project-in-use');
    await rm(live);
    const dead = lockOf(2 ** 30);
    await writeFile(dead, '');
    await openProject(project.folder);
    await expect(stat(dead)).rejects.toThrow('ENOENT');
  });

  test('migrates an older format with its journal, and refuses a newer one', async () => {
    const old = await openProject();
    addSite(old, 'a');
    await old.saved();
    const folder = await afterKill(old);
    const migrations = [...MIGRATIONS, 'ALTER TABLE sites RENAME COLUMN name TO title'];
    const migrated = await openProject(folder, { migrations });
    expect(migrated.database.all('SELECT title FROM sites')).toEqual([{ title: 'a' }]);
    await expectRefusal(await afterKill(migrated), 'newer-format');
  });

  test.each([
    ['text', async () => 'Dear diary, this is long enough to be mistaken for a header of some kind.'],
    ['an empty file', async () => ''],
    [
      "another program's database",
      async () => {
        const database = await Database.load();
        database.script('CREATE TABLE recipes (name)');
        return database.export();
      },
    ],
  ])('refuses %s', async (_, content) => {
    const folder = await scratchFolder();
    await writeFile(projectPathsOf(folder).snapshot, await content());
    await expectRefusal(folder, 'not-a-project');
  });

  test('refuses a path that is a file, or a folder whose database is missing', async () => {
    const folder = await scratchFolder();
    await writeFile(join(folder, 'notes.txt'), 'notes');
    await expect(Project.open(join(folder, 'notes.txt'), { mode: 'create' })).rejects.toMatchObject({
      code: 'not-a-project',
    });
    await mkdir(projectPathsOf(folder).archive);
    await expectRefusal(folder, 'not-a-project');
  });

  test('tells a snapshot that is cut short from a file that is no project', async () => {
    const folder = await afterKill(await openProject());
    await truncate(projectPathsOf(folder).snapshot, 10_000);
    await expectRefusal(folder, 'project-damaged');
  });

  test('reports a damaged journal', async () => {
    const project = await openProject();
    for (const name of ['first', 'second']) {
      addSite(project, name);
      await project.saved();
    }
    const folder = await afterKill(project);
    const journal = await readFile(projectPathsOf(folder).journal, 'utf8');
    await writeFile(projectPathsOf(folder).journal, journal.replace('first', 'fir5t'));
    await expectRefusal(folder, 'journal-damaged');
    await writeFile(projectPathsOf(folder).journal, journal.slice(journal.indexOf('\n') + 1));
    await expectRefusal(folder, 'journal-damaged');
  });
});
