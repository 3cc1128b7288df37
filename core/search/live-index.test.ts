import { copyFile, cp, readdir, readFile, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { appendDecision, setUndone } from '../store/decisions/decisions.ts';
import { projectPathsOf } from '../store/disk/paths.ts';
import { scratchFolder } from '../store/testing/projects.ts';
import { html, openSearch, store } from './testing/projects.ts';

const [A, B, C] = ['a', 'b', 'c'].map((name) => `https://${name}.example/`);
const PAGES = { [A]: html(`honey <a href="${B}">zqxwv</a>`), [B]: html('honey wax') };

async function closedProject() {
  const { project, ids, close } = await openSearch(PAGES);
  await close();
  return { folder: project.folder, file: projectPathsOf(project.folder).searchIndex, ids };
}

async function indexedBytes(folder) {
  const names = await readdir(folder, { recursive: true });
  const files = names.filter((name) => /^search.*\.sqlite/.test(name));
  return (await Promise.all(files.map((name) => readFile(join(folder, name), 'latin1')))).join();
}

function dropCopy(project, versionId) {
  project.write((writer) => writer.run('UPDATE versions SET segment_id = NULL WHERE id = ?', [versionId]));
}

describe('the index', () => {
  it('reads the archive neither for a page that it is handed nor after it was saved', async () => {
    const { project, search, close } = await openSearch();
    const reads = vi.spyOn(Object.getPrototypeOf(project.archive), 'readBody');
    await store(project, A, html('honey'));
    await search.complete();
    await close();
    const again = await openSearch({}, { folder: project.folder });
    await again.search.complete();
    expect(await again.search.versions({ text: 'honey' })).toHaveLength(1);
    expect(reads).not.toHaveBeenCalled();
    reads.mockRestore();
  });

  it('finds only the newest version, and nothing that says noindex or has no stored copy', async () => {
    const { project, urls } = await openSearch(PAGES);
    await store(project, B, html('wax only'));
    await store(project, C, html('honey', { head: '<meta name="robots" content="noindex">' }));
    dropCopy(project, await store(project, `${C}2`, html('honey')));
    expect(await urls('honey')).toEqual([A]);
  });

  it('hides a removed site with the text of its links, until that is undone', async () => {
    const { project, urls } = await openSearch(PAGES);
    const { id } = project.write((writer) => appendDecision(writer, { kind: 'remove-site', site: 'a.example' }, 0));
    expect([await urls('honey'), await urls('zqxwv')]).toEqual([[B], []]);
    project.write((writer) => setUndone(writer, id, true));
    expect(await urls('zqxwv')).toHaveLength(2);
  });

  it.each([
    ['deleted', (file) => rm(file)],
    ['cut short', async (file) => truncate(file, (await stat(file)).size / 2)],
    [
      'spoilt',
      async (file) => writeFile(file, (await readFile(file, 'latin1')).replaceAll('honey', 'money'), 'latin1'),
    ],
    ['overwritten', (file) => writeFile(file, 'not a database')],
    [
      "another project's",
      async (file) => {
        const other = await openSearch({ [C]: html('one'), [`${C}2`]: html('two') });
        await other.close();
        const { searchIndex, searchShards } = projectPathsOf(other.project.folder);
        await copyFile(searchIndex, file);
        await cp(searchShards, projectPathsOf(join(file, '..')).searchShards, { recursive: true });
      },
    ],
  ])('is built again when its file is %s', async (_, damage) => {
    const { folder, file } = await closedProject();
    await damage(file);
    const { urls } = await openSearch({}, { folder });
    expect([await urls('honey'), await urls('one')]).toEqual([[B, A], []]);
  });

  it('is complete for a reader beside a writer, and writes nothing', async () => {
    const { folder, file } = await closedProject();
    const { project } = await openSearch({}, { folder });
    await store(project, C, html('honey'), { quietly: true });
    await project.saved();
    const before = [await readdir(folder), await readFile(file)];
    const reader = await openSearch({}, { folder, mode: 'read' });
    expect((await reader.search.find({ text: 'honey' }, { offset: 0, limit: 10 })).total).toBe(3);
    await reader.close();
    expect([await readdir(folder), await readFile(file)]).toEqual(before);
  });

  it('keeps a page whose stored copy is damaged, without its text', async () => {
    const { project, close } = await openSearch({ [A]: html('honey', { title: 'Bees' }) });
    await close();
    await rm(projectPathsOf(project.folder).searchIndex);
    await writeFile(project.archive.fileOf(1), Buffer.alloc((await stat(project.archive.fileOf(1))).size));
    const { urls } = await openSearch({}, { folder: project.folder });
    expect([await urls('bees'), await urls('honey')]).toEqual([[A], []]);
  });
});

describe('forgetting', () => {
  it('leaves no word of a page or of its links in the files', async () => {
    const { folder, ids } = await closedProject();
    expect(await indexedBytes(folder)).toContain('zqxwv');
    const { project, search, urls, close } = await openSearch({}, { folder });
    expect(await urls('zqxwv')).toHaveLength(2);
    dropCopy(project, ids[A]);
    await search.forget([ids[A]]);
    expect(await indexedBytes(folder)).toBe('');
    expect([await urls('zqxwv'), await urls('honey')]).toEqual([[], [B]]);
    await close();
    expect(await indexedBytes(folder)).not.toContain('zqxwv');
  });

  it('does not trust an index that a kill left behind', async () => {
    const { folder, file, ids } = await closedProject();
    const { searchShards } = projectPathsOf(folder);
    const [stale, staleShards] = [await readFile(file), await scratchFolder()];
    await cp(searchShards, staleShards, { recursive: true });
    const erasing = await openSearch({}, { folder });
    dropCopy(erasing.project, ids[A]);
    await erasing.close();
    await writeFile(file, stale);
    await cp(staleShards, searchShards, { recursive: true });
    expect(await (await openSearch({}, { folder, mode: 'read' })).urls('zqxwv')).toEqual([]);
    await (await openSearch({}, { folder })).close();
    expect(await indexedBytes(folder)).not.toContain('zqxwv');
  });
});
