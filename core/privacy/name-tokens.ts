import { profileIdOf, userNameIn } from '../extract/social/profile-id.ts';
import { type AccountKey, addressOfKey } from '../model/claims.ts';
import type { Reader } from '../store/database.ts';
import type { Token } from '../store/erased.ts';
import { tokenOfId, tokenOfName } from '../store/erased-accounts.ts';

const NAMES = `
  SELECT DISTINCT key, attribute_claims.value, account_id IN (SELECT value FROM json_each(?1))
  FROM attribute_claims JOIN accounts ON id = account_id WHERE name IN ('name', 'nickname')`;

/** The names by which their sites may show a person with no link, or at another address. A namesake keeps theirs. */
export function nameTokensOf(database: Reader, accountIds: number[], keys: readonly AccountKey[]): Token[] {
  const rows = database.rows<[AccountKey, string, number]>(NAMES, [JSON.stringify(accountIds)]);
  const own = rows.filter(([, , isOwn]) => isOwn);
  const names = [...new Set(own.map(([, name]) => name))];
  const taken = new Set(rows.flatMap(([key, name, isOwn]) => (isOwn ? [] : tokenOfName(key, name))));
  const tokens = keys.flatMap((key) => {
    const profile = profileIdOf(key);
    const known = [...names, ...(profile ? [userNameIn(profile)] : [])].filter(Boolean);
    const bare = known.map((name) => tokenOfName(key, name)).filter((token) => !taken.has(token) || !addressOfKey(key));
    return [...bare, ...known.flatMap((name) => tokenOfId(key, name) ?? [])];
  });
  return [...new Set(tokens)];
}
