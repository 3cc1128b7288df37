/** Where each person was last drawn, under their leading account. */
export const POSITIONS_SCHEMA = `
CREATE TABLE positions (
  account_id INTEGER PRIMARY KEY REFERENCES accounts,
  x INTEGER NOT NULL,
  y INTEGER NOT NULL,
  group_number INTEGER NOT NULL
);

CREATE TRIGGER forget_position AFTER DELETE ON accounts BEGIN DELETE FROM positions WHERE account_id = old.id; END;
`;
