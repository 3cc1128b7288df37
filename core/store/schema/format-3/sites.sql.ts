const countChange = (row: 'old' | 'new') =>
  `INSERT INTO site_models (site_id, changes) VALUES (${row}.site_id, 1) ON CONFLICT DO UPDATE SET changes = changes + 1;`;

/** Learning whenever a site's pages have doubled reads each page again about twice at most. */
export const HAS_DOUBLED = 'changes >= max(8, learned_from)';

/** What each site's pages show, and what was learned from them. The JSON follows core/model/pages/site.ts. */
export const SITES_SCHEMA = `
-- One row for each HTML version that has a stored copy.
CREATE TABLE observations (
  version_id INTEGER PRIMARY KEY REFERENCES versions,
  site_id INTEGER NOT NULL REFERENCES sites,
  model_stamp TEXT,     -- names what the site model told its readers; null for nothing
  claims_digest TEXT,   -- tells whether reading it again has changed its claims
  seen TEXT             -- JSON; null until a page from an older format has been read again
);
CREATE INDEX observations_by_site ON observations (site_id);
CREATE INDEX unobserved_versions ON observations (version_id) WHERE seen IS NULL;

CREATE TABLE site_models (
  site_id INTEGER PRIMARY KEY REFERENCES sites,
  changes INTEGER NOT NULL,                -- to its observations, since all its pages were last in step with the model
  learned_from INTEGER NOT NULL DEFAULT 0, -- pages
  model TEXT                               -- JSON
);
CREATE INDEX doubled_sites ON site_models (site_id) WHERE ${HAS_DOUBLED};
CREATE INDEX changed_sites ON site_models (site_id) WHERE changes > 0;

INSERT INTO observations (version_id, site_id)
  SELECT versions.id, site_id FROM versions JOIN pages ON pages.id = page_id WHERE format = 'html' AND segment_id NOT NULL;

CREATE TRIGGER count_observation AFTER INSERT ON observations BEGIN ${countChange('new')} END;
CREATE TRIGGER count_changed_observation AFTER UPDATE OF seen ON observations WHEN old.seen IS NOT new.seen
  BEGIN ${countChange('new')} END;
CREATE TRIGGER count_restored_observation AFTER UPDATE OF version_id ON pages
  WHEN old.version_id NOT NULL AND old.version_id IS NOT new.version_id BEGIN ${countChange('new')} END;

-- Observations name people, and a model may hold part of an address, so both go with an erased copy.
CREATE TRIGGER forget_observation AFTER UPDATE OF segment_id ON versions WHEN new.segment_id IS NULL
  BEGIN DELETE FROM observations WHERE version_id = new.id; END;
CREATE TRIGGER forget_model AFTER DELETE ON observations
  BEGIN UPDATE site_models SET model = NULL, changes = changes + 1 WHERE site_id = old.site_id; END;
`;
