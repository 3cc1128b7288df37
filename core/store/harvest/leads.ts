import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { ensurePage } from '../pages/pages.ts';
import { PAGE_COLUMNS, type Page, pageOfColumns, type TrailRole } from './trails.ts';

export interface StoredLead {
  role: TrailRole;
  hops: number;
  listed: number | null;
  wantsData: number;
}

export function saveLead(writer: Writer, pageId: number, url: string, lead: StoredLead): number {
  const targetId = ensurePage(writer, url);
  const row = [pageId, targetId, lead.role, lead.hops, lead.listed, lead.wantsData];
  writer.run('INSERT OR REPLACE INTO leads VALUES (?, ?, ?, ?, ?, ?)', row);
  return targetId;
}

export function deleteLeads(writer: Writer, pageIds: number[]): void {
  writer.run('DELETE FROM leads WHERE page_id IN (SELECT value FROM json_each(?))', [JSON.stringify(pageIds)]);
}

const LEADS = `SELECT leads.role, leads.hops, leads.listed, leads.wants_data, ${PAGE_COLUMNS}
  FROM leads JOIN pages ON id = target_id LEFT JOIN trails ON trails.page_id = id 
  WHERE leads.page_id = ?1 AND target_id BETWEEN ?2 AND ?3`;

export function leadsOf(database: Reader, pageId: number, onlyTo?: number): [Page, StoredLead][] {
  return database
    .rows<[TrailRole, number, number | null, number]>(LEADS, [pageId, onlyTo ?? 0, onlyTo ?? Infinity])
    .map(([role, hops, listed, wantsData, ...target]) => [pageOfColumns(target), { role, hops, listed, wantsData }]);
}

// Most links lead where the crawl has been, and are dropped here without crossing into JavaScript.
const NEW_LINKS = `SELECT nofollow, ${PAGE_COLUMNS}
  FROM links LEFT JOIN trails ON trails.page_id = target_id CROSS JOIN pages ON pages.id = target_id
  WHERE links.version_id = (SELECT version_id FROM pages WHERE id = ?1) AND (depth IS NULL OR depth > ?2)`;

/** The page's links to those that have no trail, or a deeper one. */
export function linksDeeperThan(database: Reader, pageId: number, depth: number): [target: Page, nofollow: number][] {
  return database
    .rows<[number]>(NEW_LINKS, [pageId, depth])
    .map(([nofollow, ...target]) => [pageOfColumns(target), nofollow]);
}

const TARGETS = `
  SELECT id, url, max(text) AS text, max(isOwners) AS isOwners FROM pages JOIN (
    SELECT target_id, text, 0 AS isOwners FROM worded_links
      WHERE version_id = (SELECT version_id FROM pages WHERE id = ?1) AND NOT nofollow
    UNION ALL SELECT target_id, '', hops = 0 AND role <> 'profile' FROM leads WHERE page_id = ?1
  ) ON id = target_id GROUP BY id`;

const OWNER = `SELECT title, key, owner_id AS ownerId, versions.id AS versionId
  FROM pages JOIN versions ON versions.id = version_id LEFT JOIN accounts ON accounts.id = owner_id WHERE pages.id = ?`;

const CONTACTS = `SELECT DISTINCT key FROM tie_claims JOIN accounts ON id = iif(account_id = ?2, to_id, account_id)
  WHERE version_id = ?1 AND ?2 IN (account_id, to_id)`;

/** Whose a fetched page is, where it leads, and whom it ties its owner to. */
export function readPageOf(database: Reader, pageId: number) {
  const version = database.get<{ title: string; key: string; ownerId: number; versionId: number }>(OWNER, [pageId]);
  return (
    version && {
      title: version.title,
      owner: version.key,
      targets: database.all<{ id: number; url: string; text: string; isOwners: number }>(TARGETS, [pageId]),
      contacts: database.rows<[string]>(CONTACTS, [version.versionId, version.ownerId]).flat(),
    }
  );
}
