import type { AccountKey } from '../../model/pages/evidence.ts';
import { AMONG } from '../cascade.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { rekeyAccount } from '../pages/accounts.ts';
import { deleteLinksFrom, deleteLinksTo } from '../pages/links.ts';
import { blankSite } from '../pages/pages.ts';
import { clearTitlesOf } from '../tables/versions.ts';
import { blankPage } from './blank-page.ts';
import type { Erased, Uncut } from './erased.ts';
import { finderAt } from './traces.ts';

/** The versions of their own pages on which nobody else has written. Ask once their own posts are deleted. */
export function versionsAllTheirs(database: Reader, ownPageIds: number[]): number[] {
  const sql = `SELECT id FROM versions WHERE page_id ${AMONG}
    AND NOT EXISTS (SELECT 1 FROM post_claims WHERE version_id = id AND account_id NOT NULL)`;
  return database.rows<[number]>(sql, [JSON.stringify(ownPageIds)]).flat();
}

/** The pages that these versions link to, and that have never been read. */
export function unreadTargetsOf(database: Reader, versionIds: number[]): number[] {
  const sql = `SELECT DISTINCT target_id FROM links JOIN pages ON pages.id = target_id
    WHERE links.version_id ${AMONG} AND pages.version_id IS NULL AND state IN ('linked', 'skipped', 'queued', 'failed')`;
  return database.rows<[number]>(sql, [JSON.stringify(versionIds)]).flat();
}

/** Where the person linked to says something of them, unless another page or an account leads there too. */
function unlinkedAmong(database: Reader, targetIds: number[]): number[] {
  const sql = `SELECT id FROM pages WHERE id ${AMONG} AND version_id IS NULL AND url NOT IN (SELECT key FROM accounts)
    EXCEPT SELECT target_id FROM links EXCEPT SELECT page_id FROM seeds`;
  return database.rows<[number]>(sql, [JSON.stringify(targetIds)]).flat();
}

/** Somebody whom only that page knew has its address in their key. */
function rekeyAccountsOn(writer: Writer, url: string, newUrl: string): [AccountKey, AccountKey][] {
  const keys = writer.rows<[string]>('SELECT key FROM accounts WHERE key >= ?1 AND key < ?1 || char(36)', [url]).flat();
  return keys
    .filter((key) => /^(?:$|[ #])/.test(key.slice(url.length)))
    .map((key) => {
      const newKey = `${newUrl} ${key.slice(url.length + 1)}`;
      rekeyAccount(writer, key, newKey);
      return [key, newKey];
    });
}

/** Returns the new keys of other people's accounts, and the new names of the sites that were the person's alone. */
export function blankPages(writer: Writer, erased: Erased, due: Uncut): Map<string, string> {
  deleteLinksFrom(writer, due.ownPageIds);
  clearTitlesOf(writer, due.ownPageIds);
  const pageIds = [...due.ownPageIds, ...due.namingPageIds, ...unlinkedAmong(writer, due.targetIds)];
  const among = [JSON.stringify(pageIds)];
  deleteLinksTo(writer, pageIds);
  const renamed = new Map<string, string>();
  const pages = writer.rows<[number, string, number]>(
    `SELECT id, url, EXISTS (SELECT 1 FROM versions WHERE page_id = pages.id AND segment_id NOT NULL)
     FROM pages WHERE id ${AMONG}`,
    among,
  );
  for (const [id, url, hasCopy] of pages) {
    const newUrl = blankPage(writer, id, hasCopy ? finderAt(erased, url).cutAddress(url) : undefined);
    for (const [key, newKey] of rekeyAccountsOn(writer, url, newUrl)) renamed.set(key, newKey);
  }
  const sites = writer.rows<[number, string]>(
    `SELECT id, name FROM sites WHERE id IN (SELECT site_id FROM pages WHERE id ${AMONG})
       AND NOT EXISTS (SELECT 1 FROM pages WHERE site_id = sites.id AND reason IS NOT 'vetoed')`,
    among,
  );
  for (const [id, name] of sites) renamed.set(name, blankSite(writer, id));
  return renamed;
}
