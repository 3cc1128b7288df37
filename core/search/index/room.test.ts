import { expect, it } from 'vitest';
import { Database } from '../../store/database.ts';
import { Room } from './room.ts';

async function contentsOf(room) {
  const copy = await Database.load(Buffer.from(room.file));
  const contents = [copy.value('PRAGMA integrity_check'), copy.value('SELECT count(*) FROM blocks')];
  expect(room.file.length).toBe(copy.sizeBytes);
  copy.close();
  return contents;
}

it('gives the whole file, whether it has outgrown its bytes or has room in them', async () => {
  const fill = ({ database }) => database.run('INSERT INTO blocks VALUES (randomblob(100000))');
  const small = await Room.of(Buffer.alloc(0));
  small.database.script('CREATE TABLE blocks (bytes BLOB)');
  fill(small);
  expect(small.isTight).toBe(true);
  expect(await contentsOf(small)).toEqual(['ok', 1]);

  const large = await small.larger(2 ** 30);
  const { buffer } = large.file;
  // More than SQLite's cache holds.
  for (let block = 0; block < 100; block++) fill(large);
  large.database.run('DELETE FROM blocks WHERE rowid > 90');
  expect(large.isTight).toBe(false);
  expect(await contentsOf(large)).toEqual(['ok', 90]);
  expect(large.file.buffer === buffer).toBe(true);
  large.database.close();
});
