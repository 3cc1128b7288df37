import { append } from '../../network/collections.ts';
import type { Reader } from '../../store/database.ts';

const KEPT = `post.version_id > ?1 AND post.account_id NOT NULL
  AND post.version_id NOT IN (SELECT id FROM cut_off_pages CROSS JOIN versions USING (page_id))`;

const ON_ONE_PAGE = `
  SELECT post.account_id, addressee.account_id FROM addressee_claims AS addressee
    CROSS JOIN post_claims AS post ON post.version_id = addressee.version_id AND post.position = addressee.post
    WHERE addressee.version_id > ?1 AND ${KEPT}
  UNION SELECT post.account_id, parent.account_id FROM post_claims AS post
    CROSS JOIN post_claims AS parent ON parent.version_id = post.version_id AND parent.position = post.parent
    WHERE ${KEPT} AND parent.account_id NOT NULL`;

/** A discussion's address stands for its opener, and the address of a page's first post, such as a mail, for its author. */
const HOLDERS = `
  SELECT address, account_id FROM discussion_claims WHERE version_id > ?1 AND account_id NOT NULL
  UNION ALL SELECT address, account_id FROM post_claims AS post WHERE ${KEPT} AND position = 0 AND address NOT NULL`;

const BY_ADDRESS = `
  SELECT post.account_id, discussion.address FROM post_claims AS post CROSS JOIN discussion_claims AS discussion
    ON discussion.version_id = post.version_id AND discussion.position = post.discussion WHERE ${KEPT}
  UNION SELECT account_id, parent_address FROM post_claims AS post WHERE ${KEPT} AND parent_address NOT NULL`;

/** Counts the ordered pairs of accounts that talk, which is far cheaper than deriving their ties. */
export class TalkPairs {
  count = 0;
  readonly #addressed = new Map<number, Set<number>>();
  readonly #holders = new Map<number, number>();
  /** The accounts that wrote to an address whose page has not come yet. */
  readonly #waiting = new Map<number, number[]>();

  /** Adds what the later versions show. */
  read(database: Reader, afterVersionId: number): this {
    const pairsOf = (sql: string) => database.rows<[number, number]>(sql, [afterVersionId]);
    for (const [from, to] of pairsOf(ON_ONE_PAGE)) this.#add(from, to);
    for (const [address, to] of pairsOf(HOLDERS)) {
      if (!this.#holders.has(address)) this.#holders.set(address, to);
      for (const from of this.#waiting.get(address) ?? []) this.#add(from, to);
      this.#waiting.delete(address);
    }
    for (const [from, address] of pairsOf(BY_ADDRESS)) {
      const to = this.#holders.get(address);
      if (to === undefined) append(this.#waiting, address, from);
      else this.#add(from, to);
    }
    return this;
  }

  #add(from: number, to: number): void {
    const addressed = this.#addressed.get(from) ?? new Set();
    if (from === to || addressed.has(to)) return;
    this.#addressed.set(from, addressed.add(to));
    this.count++;
  }
}
