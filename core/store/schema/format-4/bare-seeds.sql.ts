export const BARE_SEEDS_SCHEMA = `
-- The seeds that were typed without a scheme, for which http will do.
CREATE TABLE bare_seeds (page_id INTEGER PRIMARY KEY REFERENCES seeds);
`;
