/** Whether what a page's current version says still holds. */
export function stands(page: string): string {
  return `(${page}.withdrawn_at IS NULL AND NOT ${page}.superseded)`;
}

/** Whether the version with this id is the one that the project goes by, and was not cut off with a site. */
export function holds(versionId: string): string {
  return `EXISTS (SELECT 1 FROM versions AS held CROSS JOIN pages AS holder ON holder.id = held.page_id
    WHERE held.id = ${versionId} AND holder.version_id = held.id AND ${stands('holder')} AND holder.id NOT IN cut_off_pages)`;
}

/** Which capture of a page holds, and what the latest check for changes found. It holds only ids, codes and hashes. */
export const CHECKS_SCHEMA = `
-- When its site last showed that the page is gone or has moved. Only a later capture brings it back.
ALTER TABLE pages ADD COLUMN withdrawn_at INTEGER;
-- 1 for an imported page with a newer capture under another spelling of its address.
ALTER TABLE pages ADD COLUMN superseded INTEGER NOT NULL DEFAULT 0;

UPDATE pages SET withdrawn_at = (SELECT last_seen_at + 1 FROM versions WHERE id = version_id AND NOT imported)
  WHERE http_status IN (404, 410);
DROP TRIGGER count_change_8;
CREATE TRIGGER count_withdrawal AFTER UPDATE OF withdrawn_at, superseded ON pages
  WHEN old.version_id AND ${stands('old')} != ${stands('new')} BEGIN UPDATE changes SET revisits = revisits + 1; END;

-- With it, a wait keeps its length when the clock is set back.
ALTER TABLE site_waits ADD COLUMN asked_at INTEGER;

-- A hash of the page's words at its last visit, by which a mere new date in its footer is no change.
ALTER TABLE checks ADD COLUMN gist INTEGER;

CREATE TABLE check_results (
  page_id INTEGER PRIMARY KEY REFERENCES pages,
  outcome TEXT NOT NULL, -- a CheckOutcome
  reason TEXT            -- why it could not be checked: a CheckReason
);

-- Answers that cannot be believed until the site's other pages have answered. The JSON follows core/crawl/refresh/doubts.ts.
CREATE TABLE doubts (
  page_id INTEGER PRIMARY KEY REFERENCES pages,
  believed INTEGER NOT NULL DEFAULT 0, -- 1 while it waits to be fetched again and stored
  answer TEXT NOT NULL
);

CREATE TRIGGER forget_check AFTER DELETE ON checks
  BEGIN DELETE FROM doubts WHERE page_id = old.page_id; DELETE FROM check_results WHERE page_id = old.page_id; END;
`;
