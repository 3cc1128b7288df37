import type { Findings } from '../model/findings.ts';

/** What a page says, less the details and lists of accounts that asked not to be discoverable; null if it has none. */
export function withoutOptedOut(findings: Findings): Findings | null {
  const keys = new Set(findings.accounts.filter(({ optedOut }) => optedOut).map(({ key }) => key));
  if (keys.size === 0) return null;
  const isTheirPage = findings.owner !== null && keys.has(findings.owner);
  const accounts = findings.accounts.map((account) =>
    keys.has(account.key) ? { ...account, attributes: [] } : account,
  );
  const rest = {
    ...findings,
    accounts,
    sameAs: findings.sameAs.filter(({ account }) => !keys.has(account)),
    lists: findings.lists.filter(({ account }) => !keys.has(account)),
  };
  if (!isTheirPage) return rest;
  const own = accounts.filter(({ key }) => key === findings.owner);
  return { ...rest, accounts: own, ties: [], leads: [], links: [], title: '', text: '', noindex: true };
}
