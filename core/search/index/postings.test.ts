import { expect, test } from 'vitest';
import { Database } from '../../store/database.ts';
import { anchorsWith } from './postings.ts';

test('a phrase with more spellings than FTS4 takes at once is still looked for', async () => {
  const database = await Database.load();
  database.script(`CREATE TABLE anchors (id INTEGER PRIMARY KEY, target_id, source_id);
    CREATE VIRTUAL TABLE anchor_text USING fts4 (content='', matchinfo=fts3, text);
    INSERT INTO anchors VALUES (1, 7, 8);
    INSERT INTO anchor_text (docid, text) VALUES (1, 'w2000');`);
  const spellings = Array.from({ length: 5000 }, (_, at) => `w${at}`);
  expect(anchorsWith(database, [spellings])).toEqual({ targets: [7], sources: [8] });
  database.close();
});
