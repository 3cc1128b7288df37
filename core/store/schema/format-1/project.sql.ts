/** What the analyst set and said, and how far the journal has been folded in. */
export const PROJECT_SCHEMA = `
CREATE TABLE snapshot (last_batch INTEGER NOT NULL);
INSERT INTO snapshot VALUES (0);

-- Keys the pseudonyms, and the hashes of erased addresses. Made with the project, so that readers have it too.
CREATE TABLE secret (key TEXT NOT NULL);
INSERT INTO secret VALUES (hex(randomblob(32)));

-- Keyed hashes of erased people's addresses and mailboxes, and of the bodies that named them.
CREATE TABLE erased (hash TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL -- JSON
) WITHOUT ROWID;

CREATE TABLE decisions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  made_at INTEGER NOT NULL,
  decision TEXT NOT NULL, -- JSON
  undone INTEGER NOT NULL DEFAULT 0
);
`;
