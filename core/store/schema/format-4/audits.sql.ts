/** The latest audit of each subject, as in core/model/decisions/audit.ts. People and pages are named by id alone. */
export const AUDITS_SCHEMA = `
CREATE TABLE audits (
  subject TEXT PRIMARY KEY,
  round INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  drawn_at INTEGER NOT NULL,
  digest TEXT,          -- of the network that it was drawn from; null once somebody has been deleted
  size INTEGER NOT NULL,
  strata TEXT NOT NULL  -- JSON
);

CREATE TABLE audited_facts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  stratum INTEGER NOT NULL,
  account_id INTEGER NOT NULL REFERENCES accounts,
  to_id INTEGER NOT NULL REFERENCES accounts, -- for a person, the same account
  kind TEXT,                                  -- null for a person
  verdict TEXT
);

CREATE TABLE audited_pages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  version_id INTEGER NOT NULL REFERENCES versions,
  verdict TEXT,
  found INTEGER NOT NULL DEFAULT 0,
  missed INTEGER NOT NULL DEFAULT 0
);

-- The digest goes too, since it could confirm a guess at who was there.
CREATE TRIGGER forget_audited AFTER DELETE ON accounts BEGIN
  DELETE FROM audited_facts WHERE old.id IN (account_id, to_id);
  UPDATE audits SET digest = NULL WHERE digest NOT NULL;
END;
`;
