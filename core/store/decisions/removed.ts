import { z } from 'zod';
import { remembering } from '../../extract/remembering.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { keyedHasher } from '../secret.ts';
import { Setting } from '../settings.ts';
import { decisionsOfKind } from './decisions.ts';

/** Keyed hashes of the names of sites that were deleted for good. Crawls stay away from each until it is a seed. */
const deleted = new Setting('deleted-sites', z.array(z.string()).default([]));

/** Null if no site has been deleted. */
export function deletedSites(database: Reader): { has(site: string): boolean } | null {
  const hashes = new Set(deleted.read(database));
  if (hashes.size === 0) return null;
  const hash = keyedHasher(database, 'deleted');
  // The first projects of format 4 kept the names themselves.
  return { has: remembering((site) => hashes.has(hash(site)) || hashes.has(site)) };
}

export function noteDeletedSite(writer: Writer, site: string): void {
  deleted.write(writer, [...new Set([...deleted.read(writer), keyedHasher(writer, 'deleted')(site)])]);
}

export function allowDeletedSites(writer: Writer, sites: string[]): void {
  const hashes = deleted.read(writer);
  if (hashes.length === 0) return;
  const allowed = new Set([...sites, ...sites.map(keyedHasher(writer, 'deleted'))]);
  deleted.write(
    writer,
    hashes.filter((hash) => !allowed.has(hash)),
  );
}

export function removedSites(database: Reader): Set<string> {
  return new Set(decisionsOfKind(database, 'remove-site').map(({ site }) => site));
}

/** The ids of the pages on removed sites, and of those that only such a site led to. Nothing derived may use them. */
export function removedPages(database: Reader): Set<number> {
  const rows = database.rows<[number]>(
    `SELECT pages.id FROM sites JOIN pages ON site_id = sites.id WHERE name IN (SELECT value FROM json_each(?))
     UNION ALL SELECT page_id FROM cut_off_pages`,
    [JSON.stringify([...removedSites(database)])],
  );
  return new Set(rows.flat());
}
