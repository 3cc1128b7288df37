// Remembers what each import did, and takes it back.

import type { LoggedImport } from '../../model/harvest/import.ts';
import { AMONG, deleteRows } from '../cascade.ts';
import type { Reader, Value } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { noteUnfinishedErasure } from '../erasure/erased.ts';
import { restoreBeforeImport } from '../tables/pages.ts';
import { supersedeOlderSpellings } from './current-version.ts';
import { accountsOnlyOn } from './delete-pages.ts';
import { blankSite, sitesWithoutPages } from './pages.ts';
import { deleteTermsOfUnread } from './terms.ts';

const idsOf = (database: Reader, sql: string, parameters: Value[]) => database.rows<[number]>(sql, parameters).flat();

export function beginImport(writer: Writer, at: number): number {
  return writer.insert('INSERT INTO imports (at) VALUES (?)', [at]);
}

/** All that an import may change of a page, for `logChange`. */
export function pageStateOf(database: Reader, url: string): Value[] {
  const [state] = database.rows<Value[]>('SELECT state, reason, redirect_id, withdrawn_at FROM pages WHERE url = ?', [
    url,
  ]);
  return state ?? ['linked', null, null, null];
}

export function logChange(writer: Writer, importId: number, before: Value[], pageId: number, versionId?: number): void {
  writer.run('INSERT OR IGNORE INTO import_pages VALUES (?, ?, ?, ?, ?, ?)', [importId, pageId, ...before]);
  if (versionId !== undefined) writer.run('INSERT INTO import_versions VALUES (?, ?)', [versionId, importId]);
}

/** Imports are undone last first, since a later one may count on pages that an earlier one brought. */
export function lastImport(database: Reader): LoggedImport | null {
  const sql = `SELECT id, at, (SELECT count(*) FROM import_versions WHERE import_id = id) AS pages FROM imports
    WHERE EXISTS (SELECT 1 FROM import_pages WHERE import_id = id) ORDER BY id DESC LIMIT 1`;
  return database.get<LoggedImport>(sql) ?? null;
}

/** Those of some addresses that nothing leads to any more, and their sites. */
function forgetAddresses(writer: Writer, pageIds: number[]): void {
  const unused = idsOf(
    writer,
    `SELECT id FROM pages WHERE id ${AMONG} AND state = 'linked' AND version_id IS NULL
     EXCEPT SELECT target_id FROM links EXCEPT SELECT target_id FROM leads EXCEPT SELECT page_id FROM trails
     EXCEPT SELECT page_id FROM seeds EXCEPT SELECT redirect_id FROM pages EXCEPT SELECT page_id FROM versions`,
    [JSON.stringify(pageIds)],
  );
  const siteIds = idsOf(writer, `SELECT DISTINCT site_id FROM pages WHERE id ${AMONG}`, [JSON.stringify(unused)]);
  deleteRows(writer, 'pages', unused);
  for (const id of sitesWithoutPages(writer, siteIds)) blankSite(writer, id);
  writer.knownPages.clear();
}

/** Decisions stay, and hold again if the pages come back. The other files follow in `finishErasure`. */
export function undoImport(writer: Writer, importId: number): void {
  const versionIds = idsOf(writer, 'SELECT version_id FROM import_versions WHERE import_id = ?', [importId]);
  const pages = writer.rows<[id: number, url: string, targetId: number | null]>(
    'SELECT id, url, pages.redirect_id FROM import_pages JOIN pages ON id = page_id WHERE import_id = ?',
    [importId],
  );
  const pageIds = pages.flatMap(([id, , targetId]) => (targetId === null ? [id] : [id, targetId]));
  const linked = idsOf(writer, `SELECT DISTINCT target_id FROM links WHERE version_id ${AMONG}`, [
    JSON.stringify(versionIds),
  ]);
  restoreBeforeImport(writer, importId);
  noteUnfinishedErasure(writer, versionIds);
  deleteRows(writer, 'versions', versionIds);
  deleteRows(writer, 'imports', [importId]);
  deleteRows(
    writer,
    'accounts',
    accountsOnlyOn(writer, []).map(({ id }) => id),
  );
  deleteTermsOfUnread(writer, pageIds);
  for (const [, url] of pages) supersedeOlderSpellings(writer, url);
  forgetAddresses(writer, [...pageIds, ...linked]);
}
