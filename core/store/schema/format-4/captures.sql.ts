export const CAPTURES_SCHEMA = `
-- The seeds that were given as they were at some time. The latest of a site's decides for its other pages.
CREATE TABLE dated_seeds (
  id INTEGER PRIMARY KEY,
  page_id INTEGER NOT NULL UNIQUE REFERENCES pages,
  at INTEGER NOT NULL,
  archive TEXT -- a WebArchive as JSON; null for the one in the settings
);

-- Where a web archive shows a version. It names the page, so it goes when the page's address is erased.
CREATE TABLE captures (version_id INTEGER PRIMARY KEY REFERENCES versions, address TEXT NOT NULL);
CREATE TRIGGER drop_captures_of_erased_page AFTER UPDATE OF url ON pages
  BEGIN DELETE FROM captures WHERE version_id IN (SELECT id FROM versions WHERE page_id = new.id); END;
CREATE TRIGGER drop_capture_of_deleted_version AFTER DELETE ON versions
  BEGIN DELETE FROM captures WHERE version_id = old.id; END;
`;
