/** What a crawl has learned about which addresses are worth a request. Kinds of address are worked out, never stored. */
export const YIELDS_SCHEMA = `
-- What each request brought, in the order of the requests: a Yield of core/model/harvest/skipping.ts.
CREATE TABLE yields (
  id INTEGER PRIMARY KEY,
  page_id INTEGER NOT NULL UNIQUE REFERENCES pages,
  yield TEXT NOT NULL
);

-- Digests of the sentences read so far. They cannot be traced to a page, so an erasure or a deletion takes them all.
CREATE TABLE sentences (digest INTEGER PRIMARY KEY);
CREATE TRIGGER forget_sentences AFTER INSERT ON erased BEGIN DELETE FROM sentences; END;
CREATE TRIGGER forget_sentences_of_deleted AFTER DELETE ON yields BEGIN DELETE FROM sentences; END;

CREATE INDEX post_claims_by_fingerprint ON post_claims (fingerprint) WHERE fingerprint NOT NULL;

CREATE TABLE skipped_kinds (
  id INTEGER PRIMARY KEY,
  page_id INTEGER NOT NULL REFERENCES pages, -- an address of the kind
  open_step INTEGER,                         -- the step of it in which any words may stand
  tried INTEGER NOT NULL,                    -- requests that brought nothing
  cause TEXT NOT NULL,
  is_taken INTEGER NOT NULL DEFAULT 0        -- 1 if the analyst wants it all the same
);

CREATE TABLE skipped_pages (page_id INTEGER PRIMARY KEY REFERENCES pages, kind_id INTEGER NOT NULL REFERENCES skipped_kinds);
CREATE INDEX skipped_pages_by_kind ON skipped_pages (kind_id);
CREATE TRIGGER unskip_page AFTER UPDATE OF reason ON pages WHEN old.reason = 'nothing-new' AND new.reason IS NOT old.reason
  BEGIN DELETE FROM skipped_pages WHERE page_id = old.id; END;
`;
