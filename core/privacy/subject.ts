// Works out what is one person's own, and so goes with them, from what they share with others, which stays.

import { type AccountKey, addressOfKey } from '../model/pages/claims.ts';
import type { Reader } from '../store/database.ts';
import { type ErasureToken, erasedBy, tokenAt, tokenBeneath, tokensCovering } from '../store/erasure/erased.ts';
import { siteOfKey, tokenOfNamesake } from '../store/erasure/erased-accounts.ts';
import { ErasedNames } from '../store/erasure/erased-names.ts';
import { TraceFinder } from '../store/erasure/traces.ts';
import { pageOfAddress } from '../url/normalise.ts';
import { type FindListed, nameTokensOf } from './name-tokens.ts';

/** What gives a person away. It is held only while they are being erased. */
export interface Subject {
  tokens: ErasureToken[];
  /** Those on which they have an account. */
  sites: string[];
  accountIds: number[];
  keys: AccountKey[];
  /** For the analyst to check. */
  addresses: string[];
}

const AMONG = 'IN (SELECT value FROM json_each(?1))';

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

/** By these a later quotation of them is known. */
function postTokensOf(database: Reader, accountIds: number[]): ErasureToken[] {
  const whose = `SELECT 'post ' || fingerprint FROM post_claims WHERE fingerprint NOT NULL AND account_id`;
  return column(database, `${whose} ${AMONG} EXCEPT ${whose} NOT ${AMONG}`, accountIds) as ErasureToken[];
}

/** Recognises the person, before they are erased, in text from any of their sites. */
export function finderOf({ tokens, sites }: Pick<Subject, 'tokens' | 'sites'>): TraceFinder {
  const known = new Set(tokens);
  const erased = erasedBy((token) => known.has(token));
  return new TraceFinder(erased, new ErasedNames(erased.hasToken, sites));
}

/** Other people's addresses that hold the person's name, and have to stay. */
function namesakesPagesOf(database: Reader, accountIds: number[], finder: TraceFinder): string[] {
  const sql = `SELECT key FROM accounts WHERE id NOT ${AMONG} AND NOT instr(key, ' ')
    UNION SELECT url FROM versions JOIN pages ON pages.id = page_id WHERE owner_id NOT ${AMONG}`;
  return column(database, sql, accountIds).filter((url) => !finder.isTheirs(url) && finder.givesAway(url));
}

/** `urls` are the addresses that the graph gives the person who has these accounts. */
export async function describeSubject(
  database: Reader,
  keys: readonly AccountKey[],
  urls: readonly string[],
  findListed: FindListed,
): Promise<Subject> {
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
  const sites = [...new Set(keys.map(siteOfKey))];
  const tokens: ErasureToken[] = [
    ...[...addresses, ...pages].map(tokenAt),
    ...homes.filter((home) => home === pageOfAddress(home) && isUninhabited(home)).map(tokenBeneath),
    ...mailboxes.map((mailbox): ErasureToken => `mbox ${mailbox}`),
    ...keys.flatMap((key): ErasureToken[] => (addressOfKey(key) ? [] : [`key ${key}`])),
    ...postTokensOf(database, accountIds),
    ...(await nameTokensOf(database, { accountIds, keys, sites, mailboxes }, findListed)),
  ];
  const namesakes = namesakesPagesOf(database, accountIds, finderOf({ tokens, sites }));
  return { accountIds, keys: [...keys], addresses, sites, tokens: [...tokens, ...namesakes.map(tokenOfNamesake)] };
}
