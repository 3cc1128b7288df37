import { holds } from '../schema/format-4/checks.sql.ts';

/** Asked of a join's first table, and so once for a discussion rather than for each of its posts. */
const kept = (claim: string) =>
  `${claim}.version_id > ?1 AND ${claim}.version_id <= ?2 AND ${holds(`${claim}.version_id`)}`;
const SIGNED = 'post.account_id NOT NULL';

export type Pairs = [one: string, other: string, from: string][];

export const ON_ONE_PAGE: Pairs = [
  [
    'post.account_id',
    'addressee.account_id',
    `addressee_claims AS addressee CROSS JOIN post_claims AS post
     ON post.version_id = addressee.version_id AND post.position = addressee.post
     WHERE ${kept('addressee')} AND ${SIGNED}`,
  ],
  [
    'post.account_id',
    'parent.account_id',
    `post_claims AS post CROSS JOIN post_claims AS parent
     ON parent.version_id = post.version_id AND parent.position = post.parent
     WHERE post.parent NOT NULL AND ${kept('post')} AND ${SIGNED} AND parent.account_id NOT NULL`,
  ],
];

/** A discussion's address stands for its opener, and the address of a page's first post, such as a mail, for its author. */
export const HOLDERS: Pairs = [
  ['address', 'account_id', 'discussion_claims WHERE version_id > ?1 AND version_id <= ?2 AND account_id NOT NULL'],
  [
    'address',
    'account_id',
    `post_claims AS post WHERE position = 0 AND address NOT NULL AND ${SIGNED} AND ${kept('post')}`,
  ],
];

export const BY_ADDRESS: Pairs = [
  [
    'post.account_id',
    'discussion.address',
    `discussion_claims AS discussion CROSS JOIN post_claims AS post
     ON discussion.version_id = post.version_id AND discussion.position = post.discussion
     WHERE ${kept('discussion')} AND ${SIGNED}`,
  ],
  [
    'account_id',
    'parent_address',
    `post_claims AS post WHERE parent_address NOT NULL AND ${SIGNED} AND ${kept('post')}`,
  ],
];
