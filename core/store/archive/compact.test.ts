import { expect, test, vi } from 'vitest';
import { loadSource } from '../pages/versions.ts';
import { openProject, storePage } from '../testing/projects.ts';
import { compactArchive } from './compact.ts';

test('other work runs between the records that are moved', async () => {
  const project = await openProject();
  const ids = [];
  for (const body of ['a', 'b', 'c']) ids.push((await storePage(project, `https://${body}.example/`, body)).versionId);
  const drop = 'UPDATE versions SET segment_id = NULL, record_offset = NULL, record_bytes = NULL WHERE id = ?';
  project.write((writer) => writer.run(drop, [ids[0]]));
  await project.saved();

  const { archive, database } = project;
  const readRecord = archive.readRecord.bind(archive);
  const events = [];
  const reading = vi.spyOn(archive, 'readRecord').mockImplementation((location) => {
    events.push('read');
    setImmediate(() => events.push('other work'));
    return readRecord(location);
  });
  await compactArchive(project);
  reading.mockRestore();

  expect(events).toEqual(['read', 'other work', 'read', 'other work']);
  const sources = await Promise.all(ids.map((id) => loadSource(database, archive, id)));
  expect(sources.map((source) => source && Buffer.from(source.body).toString())).toEqual([null, 'b', 'c']);
});
