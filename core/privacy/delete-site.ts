// Removing a site hides what it brought in. Deleting it takes all that out of the project's files.

import { Problem } from '../model/problem.ts';
import type { Reader } from '../store/database.ts';
import { decisionsNaming } from '../store/decisions/decisions.ts';
import { noteDeletedSite } from '../store/decisions/removed.ts';
import type { Writer } from '../store/disk/committer.ts';
import { noteUnfinishedErasure } from '../store/erasure/erased.ts';
import { onlyReachedThrough, updateCutOff } from '../store/harvest/cut-off-pages.ts';
import {
  accountsOnlyOn,
  countReadAmong,
  deletePages,
  pagesOfSite,
  siteNamed,
  versionsOfPages,
} from '../store/pages/delete-pages.ts';
import { siteOf } from '../url/site.ts';
import { scrubDecisions } from './scrub-decisions.ts';
import { scrubViews } from './scrub-views.ts';

function siteAt(address: string): string | null {
  return URL.canParse(address) ? siteOf(address) : null;
}

/** Takes the site's name, or any address on it. */
function findSite(database: Reader, given: string): { id: number; name: string } {
  const names: [string, string | null] = [given, siteAt(given.includes('://') ? given : `https://${given}`)];
  const site = siteNamed(database, names);
  if (!site) throw new Problem('no-site', `The project has no site called ${given}.`, { site: given });
  return site;
}

function extentOf(database: Reader, given: string) {
  const site = findSite(database, given);
  const own = pagesOfSite(database, site.id);
  const pageIds = [...new Set([...own, ...onlyReachedThrough(database, [site.name])])];
  const accounts = accountsOnlyOn(database, pageIds).filter(({ key, isNamed }) => isNamed || siteAt(key) === site.name);
  return { site, pageIds, accounts, keys: accounts.map(({ key }) => key) };
}

export function previewSiteDeletion(database: Reader, given: string) {
  const { site, pageIds, accounts, keys } = extentOf(database, given);
  const [pages, pagesElsewhere] = countReadAmong(database, pageIds, site.id);
  return {
    site: site.name,
    pages,
    /** Of other sites, to which only this one led. */
    pagesElsewhere,
    accounts: accounts.filter(({ isNamed }) => isNamed).length,
    decisions: decisionsNaming(database, keys).length,
  };
}

/** The other files follow in `finishErasure`, which a kill only puts off. */
export function deleteSite(writer: Writer, given: string): void {
  const { site, pageIds, accounts, keys } = extentOf(writer, given);
  noteUnfinishedErasure(writer, versionsOfPages(writer, pageIds));
  deletePages(
    writer,
    site.id,
    pageIds,
    accounts.map(({ id }) => id),
  );
  // Its removal and its corrections name it, and go too: there is nothing left for Undo to bring back.
  const gone = new Set([...keys, site.name]);
  scrubDecisions(writer, (_, value) => (gone.has(value) ? undefined : value));
  scrubViews(writer, (text) => gone.has(text) || siteAt(text) === site.name);
  noteDeletedSite(writer, site.name);
  updateCutOff(writer);
}
