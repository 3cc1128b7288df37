import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';

export function markBareSeeds(writer: Writer, urls: readonly string[]): void {
  const sql = 'INSERT OR IGNORE INTO bare_seeds SELECT id FROM pages JOIN seeds ON page_id = id WHERE url = ?';
  for (const url of urls) writer.run(sql, [url]);
}

/** Not while it is asked for at another address, as at a web archive. */
export function isBareSeed(database: Reader, { id, url }: { id: number; url: string }): boolean {
  return (
    database.value('SELECT 1 FROM bare_seeds JOIN pages ON id = page_id WHERE id = ? AND url = ?', [id, url]) === 1
  );
}
