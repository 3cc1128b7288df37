function count(page: 'old' | 'new', change: number): string {
  return `INSERT INTO page_counts SELECT ${page}.site_id, ${page}.state, coalesce(${page}.reason, ''), ${change}
    WHERE ${page}.state <> 'linked' ON CONFLICT DO UPDATE SET pages = pages + excluded.pages;`;
}

/** What a crawl needs to go on. It names pages and sites by id, so it holds no personal data. */
export const CRAWL_SCHEMA = `
CREATE TABLE seeds (page_id INTEGER PRIMARY KEY REFERENCES pages);

-- The sites that are crawled whole: the seeds', those that a seed moved to, and those that were let in.
CREATE TABLE home_sites (site_id INTEGER PRIMARY KEY REFERENCES sites);

-- The best way by which the crawl has reached each page. The columns follow core/store/harvest/trails.ts.
CREATE TABLE trails (
  page_id INTEGER PRIMARY KEY REFERENCES pages,
  parent_id INTEGER REFERENCES pages,
  role TEXT NOT NULL,
  depth INTEGER NOT NULL,
  hops INTEGER NOT NULL,
  redirects INTEGER NOT NULL,
  listed INTEGER NOT NULL,
  wants_data INTEGER NOT NULL
);

-- The leads, which are more than links: to people, their lists and their files, and through sitemaps.
CREATE TABLE leads (
  page_id INTEGER NOT NULL REFERENCES pages,
  target_id INTEGER NOT NULL REFERENCES pages,
  role TEXT NOT NULL,
  hops INTEGER NOT NULL,       -- 1 if it leads to somebody else
  listed INTEGER,              -- for the next page of a list, the people on this one
  wants_data INTEGER NOT NULL,
  PRIMARY KEY (page_id, target_id)
) WITHOUT ROWID;

-- Which sites link to each site that is not a home site.
CREATE TABLE site_links (
  target_id INTEGER NOT NULL REFERENCES sites,
  source_id INTEGER NOT NULL REFERENCES sites,
  PRIMARY KEY (target_id, source_id)
) WITHOUT ROWID;

-- The visits to each fetched page, from which its rate of change is estimated.
CREATE TABLE checks (
  page_id INTEGER PRIMARY KEY REFERENCES pages,
  etag TEXT,
  last_modified TEXT,
  first_at INTEGER NOT NULL,
  last_at INTEGER NOT NULL,
  revisits INTEGER NOT NULL DEFAULT 0,
  changes INTEGER NOT NULL DEFAULT 0,
  due INTEGER NOT NULL DEFAULT 0 -- 1 while it waits to be visited again
);
CREATE INDEX due_checks ON checks (page_id) WHERE due;

-- MinHash of each version that is no copy, and an index of its bands.
CREATE TABLE sketches (version_id INTEGER PRIMARY KEY REFERENCES versions, minima TEXT NOT NULL);
CREATE TABLE sketch_bands (band INTEGER PRIMARY KEY, version_id INTEGER NOT NULL REFERENCES versions);

-- What a site has asked for, which holds across runs.
CREATE TABLE site_waits (
  site_id INTEGER PRIMARY KEY REFERENCES sites,
  not_before INTEGER NOT NULL DEFAULT 0,
  crawl_delay_ms INTEGER
);

CREATE TABLE history (at INTEGER PRIMARY KEY, pages INTEGER NOT NULL, accounts INTEGER NOT NULL, ties INTEGER NOT NULL);

-- Kept by triggers, so that progress costs the same however many pages there are. No reason is ''.
CREATE TABLE page_counts (
  site_id INTEGER NOT NULL,
  state TEXT NOT NULL,
  reason TEXT NOT NULL,
  pages INTEGER NOT NULL,
  PRIMARY KEY (site_id, state, reason)
) WITHOUT ROWID;
CREATE TRIGGER count_changed_page AFTER UPDATE OF site_id, state, reason ON pages
  BEGIN ${count('old', -1)} ${count('new', 1)} END;
`;
