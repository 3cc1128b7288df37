import type { Lead, ListOf } from '../../model/pages/claims.ts';
import type { Findings } from '../../model/pages/findings.ts';
import type { Writer } from '../../store/disk/committer.ts';
import { type StoredLead, saveLead } from '../../store/harvest/leads.ts';
import type { TrailRole } from '../../store/harvest/trails.ts';
import { markAsList } from '../../store/tables/pages.ts';
import { pageOfAddress } from '../../url/normalise.ts';

export function plainLead(role: TrailRole): StoredLead {
  return { role, hops: 1, listed: null, wantsData: 0 };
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
