import type { AccountKey } from '../model/claims.ts';
import { blankPage } from '../store/blank-page.ts';
import type { Writer } from '../store/committer.ts';
import { blankAddress, rememberErased, type Token } from '../store/erased.ts';
import type { SurveyedPage } from './survey.ts';

const AMONG = 'IN (SELECT value FROM json_each(?1))';

/** Leaves the bodies unwanted, for `compactArchive` to remove. Returns how many there were. */
export function dropCopies(writer: Writer, versionIds: number[]): number {
  const among = [JSON.stringify(versionIds)];
  const digests = writer.rows<[string]>(`SELECT digest FROM versions WHERE id ${AMONG}`, among).flat();
  rememberErased(
    writer,
    digests.map((digest): Token => `body ${digest}`),
  );
  return writer.run(
    `UPDATE versions SET segment_id = NULL, record_offset = NULL, record_bytes = NULL
     WHERE id ${AMONG} AND segment_id NOT NULL`,
    among,
  );
}

/** Where the person's own pages link to says something of them, unless another page or an account leads there too. */
function dropOwnLinks(writer: Writer, pageIds: number[]): number[] {
  const ofTheirs = `version_id IN (SELECT id FROM versions WHERE page_id ${AMONG})`;
  const among = [JSON.stringify(pageIds)];
  const onlyTheirs = writer.rows<[number]>(
    `SELECT target_id FROM links JOIN pages ON pages.id = target_id
     WHERE links.${ofTheirs} AND pages.version_id IS NULL AND state IN ('linked', 'skipped')
       AND url NOT IN (SELECT key FROM accounts)
     EXCEPT SELECT target_id FROM links WHERE NOT ${ofTheirs}`,
    among,
  );
  writer.run(`DELETE FROM links WHERE ${ofTheirs}`, among);
  writer.run(`UPDATE versions SET title = '', canonical = NULL WHERE page_id ${AMONG}`, among);
  return onlyTheirs.flat();
}

/** Somebody whom only that page knew has its address in their key. */
function rekeyAccountsOn(writer: Writer, { id, url }: SurveyedPage): [AccountKey, AccountKey][] {
  const keys = writer.rows<[string]>('SELECT key FROM accounts WHERE key >= ?1 AND key < ?1 || char(36)', [url]).flat();
  return keys
    .filter((key) => /^(?:$|[ #])/.test(key.slice(url.length)))
    .map((key) => {
      const newKey = `${blankAddress(id)} ${key.slice(url.length + 1)}`;
      writer.run('UPDATE OR IGNORE accounts SET key = ? WHERE key = ?', [newKey, key]);
      return [key, newKey];
    });
}

/** Returns the new keys of other people's accounts, and the names of the sites that were the person's alone. */
export function blankPages(writer: Writer, pages: SurveyedPage[]) {
  const ownIds = pages.flatMap(({ id, isTheirs }) => (isTheirs ? id : []));
  const ids = [...pages.map(({ id }) => id), ...dropOwnLinks(writer, ownIds)];
  const among = [JSON.stringify(ids)];
  const newKeys = new Map(pages.flatMap((page) => rekeyAccountsOn(writer, page)));
  writer.run(`DELETE FROM links WHERE target_id ${AMONG}`, among);
  for (const id of ids) blankPage(writer, id);
  const sites = writer.rows<[number, string]>(
    `SELECT id, name FROM sites WHERE id IN (SELECT site_id FROM pages WHERE id ${AMONG})
       AND NOT EXISTS (SELECT 1 FROM pages WHERE site_id = sites.id AND reason IS NOT 'vetoed')`,
    among,
  );
  const newSiteNames = new Map<string, string>();
  for (const [id, name] of sites) {
    newSiteNames.set(name, `erased-${id}.invalid`);
    writer.run('UPDATE sites SET name = ? WHERE id = ?', [`erased-${id}.invalid`, id]);
  }
  return { pageIds: ids, renamed: new Map([...newKeys, ...newSiteNames]) };
}
