// What is kept of a fediverse account whose `discoverable` flag is off, whether its owner chose that or never set it.

import { noClaims } from '../../model/pages/claims.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { Reading } from '../../model/pages/reading.ts';
import type { Archive } from '../../store/archive/archive.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { actorOfTwin, dropTwinsOf } from '../../store/pages/twins.ts';
import { type StoredReading, storeReading } from '../../store/pages/versions.ts';
import { restoreCurrent } from '../../store/tables/pages.ts';

const NO_WORDS = { title: '', text: '', links: [], noindex: true };

/** What a document says, less the details and lists of such accounts; null if it has none. */
function withoutOptedOut(findings: Findings): Findings | null {
  const keys = new Set(findings.accounts.filter(({ optedOut }) => optedOut).map(({ key }) => key));
  if (keys.size === 0) return null;
  const isTheirPage = findings.owner !== null && keys.has(findings.owner);
  const accounts = findings.accounts.map((account) =>
    keys.has(account.key) ? { ...account, attributes: [] } : account,
  );
  const rest = {
    ...findings,
    accounts,
    sameAs: findings.sameAs.filter(({ account }) => !keys.has(account)),
    lists: findings.lists.filter(({ account }) => !keys.has(account)),
  };
  if (!isTheirPage) return rest;
  return { ...rest, ...NO_WORDS, accounts: accounts.filter(({ key }) => key === findings.owner), ties: [], leads: [] };
}

function emptied(findings: Findings): Findings {
  return { ...findings, ...noClaims(), ...NO_WORDS, canonical: null, template: '', obstacle: null };
}

/** `storeReading`, for a crawl or an import. `isCut` says that something was left out. */
export function storePermitted(
  writer: Writer,
  archive: Archive,
  reading: Reading,
  { imported, includeOptedOut }: { imported: boolean; includeOptedOut: boolean },
): StoredReading & { isCut: boolean } {
  const store = (findings: Findings | null) => {
    const kept = findings ? { ...reading, findings } : reading;
    return { ...storeReading(writer, archive, kept, { imported, keepsCopy: !findings }), isCut: findings !== null };
  };
  if (includeOptedOut) return store(null);
  const actorVersionId = actorOfTwin(writer, reading);
  const stored = store(actorVersionId ? emptied(reading.findings) : withoutOptedOut(reading.findings));
  // Where an actor lives at its own page, its twin must not take its place, for the flag would go with it.
  if (actorVersionId) restoreCurrent(writer, stored.pageId, actorVersionId);
  const owner = stored.findings.accounts.find(({ key }) => key === stored.findings.owner);
  if (owner?.optedOut) dropTwinsOf(writer, owner);
  return stored;
}
