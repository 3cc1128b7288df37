export const DECISION_STEPS_SCHEMA = `
-- Decisions that were made at once, and are undone at once, share the id of the first of them.
ALTER TABLE decisions ADD COLUMN batch INTEGER;
`;
