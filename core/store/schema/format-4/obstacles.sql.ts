export const OBSTACLES_SCHEMA = `
CREATE INDEX obstructed_versions ON versions (obstacle) WHERE obstacle IS NOT NULL;
`;
