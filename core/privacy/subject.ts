// Works out what is one person's own, and so goes with them, from what they share with others, which stays.

import { fold } from '../greek/fold.ts';
import { wordsOfName } from '../greek/name-spotter.ts';
import { type AccountKey, addressOfKey } from '../model/claims.ts';
import type { Reader } from '../store/database.ts';
import { type Token, tokenAt, tokenBeneath, tokensCovering } from '../store/erased.ts';
import { pageOfAddress } from '../url/normalise.ts';
import { nameTokensOf } from './name-tokens.ts';
import type { Traces } from './traces.ts';

export interface Subject extends Traces {
  accountIds: number[];
  keys: AccountKey[];
  /** For the analyst to check. */
  addresses: string[];
}

/** A shorter word on its own turns up by chance. */
const MIN_SINGLE_WORD_CHARS = 4;
const AMONG = 'IN (SELECT value FROM json_each(?1))';
const TELLING = `('name', 'nickname', 'email', 'phone')`;
const PLAIN = `('name', 'nickname', 'email', 'phone', 'location', 'gender', 'organisation', 'role')`;

function column(database: Reader, sql: string, among: readonly (string | number)[]): string[] {
  return database.rows<[string]>(sql, [JSON.stringify(among)]).flat();
}

/** Their profiles and lists, and whatever redirects there. */
function pagesOf(database: Reader, accountIds: number[]): string[] {
  const sql = `
    WITH RECURSIVE own (id) AS (
      SELECT page_id FROM versions WHERE owner_id ${AMONG}
      UNION SELECT id FROM pages WHERE list_account IN (SELECT key FROM accounts WHERE id ${AMONG})
      UNION SELECT pages.id FROM pages JOIN own ON redirect_id = own.id
    ) SELECT url FROM pages JOIN own USING (id)`;
  return column(database, sql, accountIds);
}

/** Home pages, files and other profiles that are said to be theirs, and not also somebody else's. */
function furtherAddressesOf(database: Reader, accountIds: number[]): string[] {
  const sql = `
    WITH said (account_id, url) AS (
      SELECT account_id, value FROM identifier_claims WHERE property != 'mbox'
      UNION ALL SELECT account_id, url FROM same_as_claims
      UNION ALL SELECT account_id, next FROM list_claims WHERE next NOT NULL
    ) SELECT url FROM said WHERE account_id ${AMONG} EXCEPT SELECT url FROM said WHERE account_id NOT ${AMONG}`;
  return column(database, sql, accountIds);
}

function mailboxesOf(database: Reader, accountIds: number[]): string[] {
  const whose = `SELECT value FROM identifier_claims WHERE property = 'mbox' AND account_id`;
  return column(database, `${whose} ${AMONG} EXCEPT ${whose} NOT ${AMONG}`, accountIds);
}

function namesOf(database: Reader, accountIds: number[], addresses: string[]): string[] {
  const values = (names: string, whose: string) =>
    column(database, `SELECT DISTINCT value FROM attribute_claims WHERE name IN ${names} AND ${whose}`, accountIds);
  const fullNames = new Set(values(`('name')`, `account_id ${AMONG}`));
  const othersValues = new Set(values(PLAIN, `account_id NOT ${AMONG}`));
  const othersWords = new Set([...othersValues].flatMap(wordsOfName).map(fold));
  const telling = values(TELLING, `account_id ${AMONG}`).filter((value) => {
    const [first = '', ...more] = wordsOfName(value);
    if (more.length > 0) return fullNames.has(value) || !othersValues.has(value);
    return first.length >= MIN_SINGLE_WORD_CHARS && !othersWords.has(fold(first));
  });
  const hosts = [...new Set(addresses.map((address) => new URL(address).host))];
  const nicknames = values(`('nickname')`, `account_id ${AMONG}`).filter((one) => !one.includes('@'));
  return [...telling, ...nicknames.flatMap((nickname) => hosts.map((host) => `${nickname}@${host}`))];
}

/** `urls` are the addresses that the graph gives the person who has these accounts. */
export function describeSubject(database: Reader, keys: readonly AccountKey[], urls: readonly string[]): Subject {
  const accountIds = database
    .rows<[number]>(`SELECT id FROM accounts WHERE key ${AMONG}`, [JSON.stringify(keys)])
    .flat();
  const profiles = [...new Set([...urls, ...keys.flatMap((key) => addressOfKey(key) ?? [])])];
  const pages = pagesOf(database, accountIds);
  const ownPages = new Set(pages);
  // An address with other people beneath it, such as a forum's front page, is not all one person's.
  const inhabited = new Set(
    column(database, `SELECT key FROM accounts WHERE id NOT ${AMONG}`, accountIds)
      .filter((key) => addressOfKey(key) && !ownPages.has(pageOfAddress(key)))
      .flatMap(tokensCovering),
  );
  const isUninhabited = (address: string) => !inhabited.has(tokenBeneath(address));
  const further = furtherAddressesOf(database, accountIds).filter(isUninhabited);
  const homes = profiles.map((url) => (ownPages.has(pageOfAddress(url)) ? pageOfAddress(url) : url));
  const mailboxes = mailboxesOf(database, accountIds);
  const addresses = [...new Set([...profiles, ...further])];
  const tokens: Token[] = [
    ...[...addresses, ...pages].map(tokenAt),
    ...homes.filter((home) => home === pageOfAddress(home) && isUninhabited(home)).map(tokenBeneath),
    ...mailboxes.map((mailbox): Token => `mbox ${mailbox}`),
    ...nameTokensOf(database, accountIds, keys),
  ];
  const names = [...namesOf(database, accountIds, profiles), ...mailboxes];
  return { accountIds, keys: [...keys], addresses, tokens, names };
}
