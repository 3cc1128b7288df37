import { type WebArchive, webArchiveSchema } from '../../model/harvest/web-archive.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';

export interface DatedSeed {
  pageId: number;
  url: string;
  siteId: number;
  at: number;
  /** Null for the one in the settings. */
  archive: WebArchive | null;
}

/** The first capture of a body stays its version's. */
export function noteCapture(writer: Writer, versionId: number, address: string): void {
  writer.run('INSERT OR IGNORE INTO captures VALUES (?, ?)', [versionId, address]);
}

export function captureUrlOf(database: Reader, versionId: number): string | undefined {
  return database.value<string>('SELECT address FROM captures WHERE version_id = ?', [versionId]);
}

/** In the order in which they were given. */
export function datedSeeds(database: Reader): DatedSeed[] {
  const sql =
    'SELECT page_id, url, site_id, at, archive FROM dated_seeds JOIN pages ON pages.id = page_id ORDER BY dated_seeds.id';
  return database
    .rows<[number, string, number, number, string | null]>(sql)
    .map(([pageId, url, siteId, at, archive]) => {
      return { pageId, url, siteId, at, archive: archive ? webArchiveSchema.parse(JSON.parse(archive)) : null };
    });
}

/** Says whether that changed anything. */
export function dateSeed(writer: Writer, { pageId, at, archive }: Omit<DatedSeed, 'url' | 'siteId'>): boolean {
  const row = [pageId, at, archive && JSON.stringify(archive)];
  if (writer.value('SELECT 1 FROM dated_seeds WHERE page_id = ? AND at = ? AND archive IS ?', row)) return false;
  writer.run('INSERT OR REPLACE INTO dated_seeds (page_id, at, archive) VALUES (?, ?, ?)', row);
  return true;
}

/** Says whether it had a date. */
export function undateSeed(writer: Writer, pageId: number): boolean {
  return writer.run('DELETE FROM dated_seeds WHERE page_id = ?', [pageId]) > 0;
}

export function hasDatedSeed(database: Reader, siteId: number): boolean {
  return database.value('SELECT 1 FROM dated_seeds JOIN pages ON pages.id = page_id WHERE site_id = ?', [siteId]) === 1;
}

export function countCapturedPages(database: Reader): number {
  return database.value<number>('SELECT count(*) FROM captures JOIN pages USING (version_id)') ?? 0;
}
