/** What each import added and changed, so that it can be undone. It holds only ids and codes. */
export const IMPORTS_SCHEMA = `
CREATE TABLE imports (id INTEGER PRIMARY KEY AUTOINCREMENT, at INTEGER NOT NULL);

CREATE TABLE import_versions (
  version_id INTEGER PRIMARY KEY REFERENCES versions,
  import_id INTEGER NOT NULL REFERENCES imports
);

-- The pages that it gave a version or a redirect, as they were before.
CREATE TABLE import_pages (
  import_id INTEGER NOT NULL REFERENCES imports,
  page_id INTEGER NOT NULL REFERENCES pages,
  state TEXT NOT NULL,
  reason TEXT,
  redirect_id INTEGER REFERENCES pages,
  withdrawn_at INTEGER,
  PRIMARY KEY (import_id, page_id)
) WITHOUT ROWID;
`;
