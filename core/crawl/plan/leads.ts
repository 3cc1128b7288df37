import type { Lead, ListOf } from '../../model/claims.ts';
import type { Findings } from '../../model/findings.ts';
import type { Writer } from '../../store/committer.ts';
import { ensurePage } from '../../store/pages.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import type { Role } from './trail.ts';

export interface StoredLead {
  role: Role;
  hops: number;
  listed: number | null;
  wantsData: number;
}

export function saveLead(writer: Writer, pageId: number, url: string, lead: StoredLead): number {
  const targetId = ensurePage(writer, url);
  const row = [pageId, targetId, lead.role, lead.hops, lead.listed, lead.wantsData];
  writer.run('INSERT OR REPLACE INTO leads VALUES (?, ?, ?, ?, ?, ?)', row);
  return targetId;
}

export function plainLead(role: Role): StoredLead {
  return { role, hops: 1, listed: null, wantsData: 0 };
}

/** The first list to lead to a page keeps it. */
export function markAsList(writer: Writer, pageId: number, { account, relation }: ListOf): void {
  const sql = 'UPDATE pages SET list_account = ?, list_relation = ? WHERE id = ? AND list_account IS NULL';
  writer.run(sql, [account, relation, pageId]);
}

function addressesOfOthers({ accounts, owner }: Findings): Set<string> {
  const addresses = accounts
    .filter(({ key }) => key !== owner)
    .flatMap(({ key, urls, identifiers }) => [key, ...urls, ...identifiers.map(({ value }) => value)]);
  return new Set(addresses.map(pageOfAddress));
}

/** Keeps what a page leads to. `ownList` is the list that the page is part of. */
export function saveLeads(writer: Writer, pageId: number, findings: Findings, ownList: ListOf | undefined): void {
  if (findings.leads.length === 0) return;
  const unfollowed = new Set(findings.links.filter(({ nofollow }) => nofollow).map(({ url }) => url));
  const others = addressesOfOthers(findings);
  const otherHomes = new Set(findings.sameAs.map(({ url }) => pageOfAddress(url)));
  const describe = ({ url, role, list }: Lead): StoredLead => {
    const isOwners = list !== undefined || (role !== 'contacts' && !others.has(url));
    const goesOn = list && list.account === ownList?.account && list.relation === ownList.relation;
    const wantsData = role === 'document' || (findings.format === 'json' && !otherHomes.has(url));
    const listed = goesOn ? findings.accounts.length - 1 : null;
    return { role, hops: Number(!isOwners), listed, wantsData: Number(wantsData) };
  };
  for (const lead of findings.leads.filter(({ url }) => !unfollowed.has(url))) {
    const targetId = saveLead(writer, pageId, lead.url, describe(lead));
    if (lead.list) markAsList(writer, targetId, lead.list);
  }
}
