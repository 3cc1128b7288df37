import { claimTable, EVIDENCE } from '../format-1/claims.sql.ts';

const DISCUSSION = `
  account_id INTEGER REFERENCES accounts, -- its opener
  address INTEGER NOT NULL`;

const POST = `
  account_id INTEGER REFERENCES accounts, -- its author
  discussion INTEGER NOT NULL,            -- a position in discussion_claims
  address INTEGER,
  fingerprint INTEGER,
  date TEXT,
  parent INTEGER,                         -- a position in post_claims
  parent_address INTEGER,${EVIDENCE},
  last_place INTEGER NOT NULL`;

const ADDRESSEE = `
  account_id INTEGER NOT NULL REFERENCES accounts,
  post INTEGER NOT NULL,                  -- a position in post_claims
  kind TEXT NOT NULL,
  place INTEGER NOT NULL,
  quoted_address INTEGER`;

/** Talk, as in core/model/pages/discussion.ts. Addresses and words are only compared, and so are digests. */
export const POSTS_SCHEMA = `
${claimTable('discussion_claims', DISCUSSION)}

${claimTable('post_claims', POST)}

${claimTable('addressee_claims', ADDRESSEE)}
`;
