/** Menus and sidebars repeat their words on every page, and those were most of a database. */
export const LINK_TEXTS_SCHEMA = `
-- The first words that each page was linked by. A link with the same words has null for its text.
CREATE TABLE shared_link_texts (target_id INTEGER PRIMARY KEY REFERENCES pages, text TEXT NOT NULL);
ALTER TABLE links ALTER COLUMN text DROP NOT NULL;

CREATE VIEW worded_links AS
  SELECT version_id, target_id, coalesce(links.text, shared_link_texts.text) AS text, nofollow
  FROM links LEFT JOIN shared_link_texts USING (target_id);
`;
