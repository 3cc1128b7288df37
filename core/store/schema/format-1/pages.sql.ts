/** Addresses, and the copies taken of them. Times are milliseconds since 1970. */
export const PAGES_SCHEMA = `
CREATE TABLE sites (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE
);

-- Every address met, whether or not it was visited.
CREATE TABLE pages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  url TEXT NOT NULL UNIQUE,
  site_id INTEGER NOT NULL REFERENCES sites,
  state TEXT NOT NULL DEFAULT 'linked', -- linked, queued, fetched, redirected, sitemap, skipped, failed
  reason TEXT,                          -- why it was skipped or failed: a PageReason
  http_status INTEGER,
  redirect_id INTEGER REFERENCES pages,
  list_account TEXT,                    -- the key of the account whose list led here
  list_relation TEXT,
  version_id INTEGER REFERENCES versions -- the newest
);
CREATE INDEX pages_by_site ON pages (site_id, state, reason);

CREATE TABLE versions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  page_id INTEGER NOT NULL REFERENCES pages,
  first_seen_at INTEGER NOT NULL,
  last_seen_at INTEGER NOT NULL,
  imported INTEGER NOT NULL,            -- 1 if the analyst brought it
  content_type TEXT,
  digest TEXT NOT NULL,                 -- SHA-256 of the body
  segment_id INTEGER REFERENCES segments, -- null when there is no stored copy
  record_offset INTEGER,
  record_bytes INTEGER,
  format TEXT,
  title TEXT,
  language TEXT,
  canonical TEXT,
  noindex INTEGER,
  obstacle TEXT,
  template TEXT,                        -- tells which pages of a site are of one kind
  correction_stamp TEXT,                -- names the corrections that it was read under
  owner_id INTEGER REFERENCES accounts,
  copy_of INTEGER REFERENCES versions   -- the earlier version, of another page, that this is an exact or near copy of
);
CREATE INDEX versions_by_page ON versions (page_id);
CREATE INDEX corrected_versions ON versions (correction_stamp) WHERE correction_stamp IS NOT NULL;

-- The pages that only a removed site led to. The crawl works them out again after each such decision.
CREATE TABLE cut_off_pages (page_id INTEGER PRIMARY KEY REFERENCES pages);

-- The files of the page archive, with the length that has been committed.
CREATE TABLE segments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  bytes INTEGER NOT NULL
);

CREATE TABLE links (
  version_id INTEGER NOT NULL REFERENCES versions,
  target_id INTEGER NOT NULL REFERENCES pages,
  text TEXT NOT NULL,
  nofollow INTEGER NOT NULL,
  PRIMARY KEY (version_id, target_id)
) WITHOUT ROWID;

-- The words of a fetched page's address, left to right.
CREATE TABLE terms (
  page_id INTEGER NOT NULL REFERENCES pages,
  position INTEGER NOT NULL,
  source TEXT NOT NULL,
  word TEXT NOT NULL,
  language TEXT NOT NULL,
  part TEXT NOT NULL,
  stopword INTEGER NOT NULL,
  score REAL NOT NULL,
  PRIMARY KEY (page_id, position)
) WITHOUT ROWID;
`;
