// An actor's HTML twins: its profile page, the pages beneath that, and those of its site that name it as their alternate.
// A twin carries no flag, and may come before its actor or after.

import { userFolderOf } from '../../extract/declared/home.ts';
import type { Account } from '../../model/pages/claims.ts';
import type { Reading } from '../../model/pages/reading.ts';
import { siteOf } from '../../url/site.ts';
import type { Reader } from '../database.ts';
import type { Writer } from '../disk/committer.ts';
import { noteUnfinishedErasure } from '../erasure/erased.ts';
import { deleteLeads } from '../harvest/leads.ts';
import { deleteSketch } from '../harvest/sketches.ts';
import { emptyVersion } from '../tables/versions.ts';
import { deleteUnclaimedLocalAccounts } from './accounts.ts';
import { deleteClaims } from './claims.ts';
import { deleteLinks } from './links.ts';
import { ensurePage } from './pages.ts';

/** The newest version of an actor's own document, if it has the flag off. */
const flaggedActor = (claims: string) => `
  SELECT versions.id FROM ${claims} CROSS JOIN versions ON versions.id = claim.version_id AND owner_id = claim.account_id
    CROSS JOIN pages ON pages.id = page_id AND pages.version_id = versions.id WHERE opted_out`;

const ACTOR_AT = `
  ${flaggedActor('json_each(?1) CROSS JOIN account_claims AS claim INDEXED BY opted_out_profiles')} AND urls ->> 0 = +value
  UNION ALL ${flaggedActor('json_each(?1) AS one CROSS JOIN accounts CROSS JOIN account_claims AS claim')}
    AND accounts.key = one.value AND claim.account_id = accounts.id`;

/** The version of the undiscoverable actor whose twin a page is. */
export function actorOfTwin(database: Reader, { url, findings }: Reading): number | undefined {
  const anyFlag = 'SELECT 1 FROM account_claims INDEXED BY opted_out_profiles WHERE opted_out';
  if (findings.format !== 'html' || !database.value(anyFlag)) return undefined;
  const owner = findings.accounts.find(({ key }) => key === findings.owner);
  const alternates = (owner?.identifiers ?? []).flatMap(({ property, value }) =>
    property === 'document' && siteOf(value) === siteOf(url) ? value : [],
  );
  return database.value<number>(ACTOR_AT, [JSON.stringify([url, userFolderOf(url) ?? url, ...alternates])]);
}

const HTML_VERSIONS = `SELECT versions.id, url FROM pages JOIN versions ON page_id = pages.id WHERE format = 'html'`;

function twinsOf(database: Reader, { key, urls }: Account): Map<number, string> {
  const atOrBeneath = urls.flatMap((url) =>
    database
      .rows<[number, string]>(`${HTML_VERSIONS} AND url >= ?1 AND url < ?1 || '@'`, [url])
      .filter(([, twin]) => twin === url || userFolderOf(twin) === url),
  );
  const naming = database.rows<[number, string]>(
    `${HTML_VERSIONS} AND (versions.id, owner_id) IN (
       SELECT version_id, account_id FROM identifier_claims WHERE property = 'document' AND value = ?)`,
    [key],
  );
  return new Map([...atOrBeneath, ...naming.filter(([, twin]) => siteOf(twin) === siteOf(key))]);
}

/** Leaves the twins that are stored as if they had come after their actor. */
export function dropTwinsOf(writer: Writer, actor: Account): void {
  for (const [versionId, url] of twinsOf(writer, actor)) {
    if (!emptyVersion(writer, versionId)) continue;
    deleteClaims(writer, versionId);
    deleteLinks(writer, versionId);
    deleteSketch(writer, versionId);
    deleteLeads(writer, [ensurePage(writer, url)]);
    deleteUnclaimedLocalAccounts(writer, url);
    noteUnfinishedErasure(writer, [versionId]);
  }
}
