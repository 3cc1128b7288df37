const OF_A_VERSION = `
  version_id INTEGER NOT NULL REFERENCES versions,
  position INTEGER NOT NULL`;

export const EVIDENCE = `
  method TEXT NOT NULL,
  rule TEXT NOT NULL,
  place INTEGER,
  confidence REAL NOT NULL`;

/** A table of claims is ordered by version, so that a version's own can be read or replaced as one run. */
export function claimTable(name: string, columns: string): string {
  return `CREATE TABLE ${name} (${OF_A_VERSION},${columns},\n  PRIMARY KEY (version_id, position)\n) WITHOUT ROWID;`;
}

const ACCOUNT = `
  account_id INTEGER NOT NULL REFERENCES accounts`;

/** The pages whose outcome bears on people: they lead elsewhere, or would not be read. */
export function isRedirectedOrUnread(page: string): string {
  return `(${page}.state = 'redirected' OR ${page}.reason IN ('robots', 'refused', 'gone'))`;
}

/** Its site has answered that it no longer exists. The status, unlike the state, stays while it is queued again. */
function isWithdrawn(page: string): string {
  return `(coalesce(${page}.http_status, 0) IN (404, 410))`;
}

const COUNTED_CHANGES = [
  ['removals', 'DELETE ON accounts'],
  ['removals', 'DELETE ON account_claims'],
  ['removals', 'DELETE ON attribute_claims'],
  ['removals', 'DELETE ON versions'],
  ['removals', 'INSERT ON cut_off_pages'],
  ['removals', 'DELETE ON cut_off_pages'],
  ['revisits', 'UPDATE OF last_seen_at ON versions'],
  ['revisits', 'UPDATE OF version_id ON pages WHEN old.version_id IS NOT new.version_id AND old.version_id NOT NULL'],
  ['revisits', `UPDATE OF http_status ON pages WHEN old.version_id AND ${isWithdrawn('old')} != ${isWithdrawn('new')}`],
  ['fates', `UPDATE OF state, reason ON pages WHEN ${isRedirectedOrUnread('new')} OR ${isRedirectedOrUnread('old')}`],
] as const;

function countingTrigger([counter, event]: (typeof COUNTED_CHANGES)[number], index: number): string {
  return `CREATE TRIGGER count_change_${index} AFTER ${event} BEGIN UPDATE changes SET ${counter} = ${counter} + 1; END;`;
}

/** What pages say. The columns follow the types in core/model/pages/claims.ts. `fates`, a released name, is outcomes. */
export const CLAIMS_SCHEMA = `
CREATE TABLE accounts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE
);

${claimTable('account_claims', `${ACCOUNT},\n  urls TEXT NOT NULL,\n  opted_out INTEGER NOT NULL,${EVIDENCE}`)}
CREATE INDEX account_claims_by_account ON account_claims (account_id);

${claimTable('attribute_claims', `${ACCOUNT},\n  name TEXT NOT NULL,\n  value TEXT NOT NULL,${EVIDENCE}`)}
CREATE INDEX attribute_claims_by_account ON attribute_claims (account_id);

${claimTable('identifier_claims', `${ACCOUNT},\n  property TEXT NOT NULL,\n  value TEXT NOT NULL`)}

${claimTable('tie_claims', `${ACCOUNT},\n  to_id INTEGER NOT NULL REFERENCES accounts,\n  kind TEXT NOT NULL,${EVIDENCE}`)}
CREATE INDEX tie_claims_by_ends ON tie_claims (account_id, to_id);

${claimTable('same_as_claims', `${ACCOUNT},\n  url TEXT NOT NULL,\n  kind TEXT NOT NULL,${EVIDENCE}`)}

${claimTable('list_claims', `${ACCOUNT},\n  relation TEXT NOT NULL,\n  total INTEGER,\n  next TEXT,\n  hidden INTEGER NOT NULL`)}

${claimTable('not_person_claims', '\n  url TEXT NOT NULL')}

-- Counts each kind of change that is not a new version, so that what was derived can tell how stale it is.
CREATE TABLE changes (removals INTEGER NOT NULL, revisits INTEGER NOT NULL, fates INTEGER NOT NULL);
INSERT INTO changes VALUES (0, 0, 0);
${COUNTED_CHANGES.map(countingTrigger).join('\n')}

CREATE INDEX pages_with_a_fate ON pages (id) WHERE ${isRedirectedOrUnread('pages')};
`;
