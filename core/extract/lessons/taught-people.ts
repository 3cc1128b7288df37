// Lessons on lists, single names, fields, the next page, and who is nobody.

import { fold } from '../../greek/fold.ts';
import type { TeachingOf } from '../../model/decisions/lesson.ts';
import { type Account, type Claims, type Lead, nameKey, noClaims } from '../../model/pages/claims.ts';
import type { Evidence } from '../../model/pages/evidence.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import { groupBy, nameOf } from '../join.ts';
import { mergeClaims } from '../merge.ts';
import { stemOf } from '../records/grid.ts';
import { leavesOf } from '../records/tag-tree.ts';
import type { Address } from '../social/addresses/address.ts';
import { nextPageOf } from '../social/addresses/paging.ts';
import { type ListEntry, usualAddress } from '../social/lists/entries.ts';
import { personReader } from '../social/lists/listed-account.ts';
import type { Mining } from '../social/mine.ts';
import { isWebLink, lineOf, type PageDocument } from '../social/page/document.ts';
import { labelOf } from '../social/vocabulary/words.ts';
import { holderFinder, taughtEvidence, tieOfList, withoutAccounts, withoutUnused } from './edit-claims.ts';
import { entriesAt, leavesAt, nextLinkAt, nobodiesAt, valuesAt } from './locate.ts';
import { withSomeOwner } from './taught-owner.ts';
import { trimmed } from './trim.ts';

/** A card's own evidence lies on an element a little above its name. */
const MAX_NAME_DEPTH = 3;

const profileLeads = (people: Account[]) =>
  people.flatMap(({ urls: [url] }): Lead[] => (url ? [{ url, role: 'profile' }] : []));

/** Leaves out what stands among the people in their markup: a column's heading, or a link such as "see all". */
export function taughtEntries(doc: PageDocument, { at, trim }: TeachingOf<'list'>): ListEntry[] {
  const entries = entriesAt(doc.tree, at).flatMap(({ leaf, record }, row): ListEntry[] => {
    const leaves = leavesOf(doc.tree, [record]);
    const isTheirs = ({ href, chars }: { href: string; chars: number }) =>
      chars === 0 || doc.addresses.read(href).subject === 'person';
    const link = isWebLink(leaf) ? leaf : leaves.filter(isWebLink).find(isTheirs);
    const name = trimmed(leaf.text, trim);
    if (!name || (row === 0 && labelOf(name) === 'name')) return [];
    return [{ row, record: [record], leaves, address: link ? doc.addresses.read(link.href) : null, name, node: leaf }];
  });
  const usual = usualAddress(entries);
  const isLike = (address: Address) =>
    !usual ||
    !doc.isOnSite(address) ||
    !doc.isOnSite(usual) ||
    address.pattern === usual.pattern ||
    (address.subject === 'person' && stemOf(address.url) === stemOf(usual.url));
  return entries.filter(({ address }) => !address || isLike(address));
}

export function withTaughtList(claims: Claims, mining: Mining, lesson: TeachingOf<'list'>): Claims {
  const { doc } = mining.context;
  const { relation } = lesson;
  const entries = taughtEntries(doc, lesson);
  if (entries.length === 0) return claims;
  const places = new Set<number | null>(entries.flatMap(({ leaves }) => leaves.map((leaf) => doc.placeOf(leaf))));
  const isMined = ({ evidence }: { evidence: Evidence }) =>
    evidence.rule.startsWith('list:') && places.has(evidence.place);
  const rest = withoutUnused({ ...claims, ties: claims.ties.filter((tie) => !isMined(tie)) }, isMined);
  const owned = relation === 'members' ? rest : withSomeOwner(rest, mining, usualAddress(entries));
  const people = entries.map(personReader(doc, [], `list:${relation}`, 1)).filter(({ key }) => key !== owned.owner);
  const list = relation !== 'members' && owned.owner ? { account: owned.owner, relation } : undefined;
  const next = mining.reading.isProfile ? null : nextPageOf(doc);
  return mergeClaims(
    {
      ...noClaims(),
      accounts: people,
      ties: list ? people.flatMap((person) => tieOfList(list.account, relation, person)) : [],
      lists: list ? [{ ...list, total: null, next, hidden: false }] : [],
      leads: [
        ...(next ? [{ url: next, role: 'contacts' as const, ...(list && { list }) }] : []),
        ...profileLeads(people),
      ],
    },
    owned,
  );
}

export function withTaughtName(claims: Claims, { context: { doc } }: Mining, lesson: TeachingOf<'name'>): Claims {
  const accounts = leavesAt(doc.tree, lesson.at).flatMap((leaf): Account[] => {
    const value = trimmed(leaf.text, lesson.trim);
    const evidence = taughtEvidence(doc, 'name:lesson', leaf);
    const urls = isWebLink(leaf) ? [pageOfAddress(leaf.href)] : [];
    const key = urls[0] ?? claims.accounts.find((one) => nameOf(one) === value)?.key ?? nameKey(doc.page.url, value);
    return value ? [{ key, urls, attributes: [{ name: 'name', value, evidence }], identifiers: [], evidence }] : [];
  });
  return mergeClaims({ ...noClaims(), accounts, leads: profileLeads(accounts) }, claims);
}

export function withTaughtField(claims: Claims, { context: { doc } }: Mining, lesson: TeachingOf<'field'>): Claims {
  const holderOf = lesson.isRepeated ? holderFinder(doc, claims) : () => claims.owner;
  const leaves = groupBy(valuesAt(doc.tree, lesson), (leaf) => [holderOf(leaf) ?? '']);
  const meaning = labelOf(lesson.name);
  const name = meaning && meaning !== 'other' ? meaning : lesson.name;
  const accounts = claims.accounts.map((account) => {
    const [leaf] = leaves.get(account.key) ?? [];
    const value = leaf && trimmed(leaf.text, lesson.trim);
    if (!leaf || !value) return account;
    const evidence = taughtEvidence(doc, 'field:lesson', leaf);
    const isReplaced = (old: Account['attributes'][number]) =>
      old.name === name || (old.value === value && old.evidence.rule.startsWith('field:'));
    return {
      ...account,
      attributes: [...account.attributes.filter((old) => !isReplaced(old)), { name, value, evidence }],
    };
  });
  return { ...claims, accounts };
}

/** A page of the kind that lacks the link is the last, and keeps whatever was found by itself. */
export function withTaughtNext(claims: Claims, { context: { doc } }: Mining, lesson: TeachingOf<'next'>): Claims {
  const link = nextLinkAt(doc, lesson.at);
  if (!isWebLink(link)) return claims;
  const url = pageOfAddress(link.href);
  const shown = claims.lists.find(({ relation }) =>
    claims.ties.some(({ evidence }) => evidence.rule === `list:${relation}`),
  );
  const lead: Lead = shown
    ? { url, role: 'contacts', list: { account: shown.account, relation: shown.relation } }
    : { url, role: claims.discussions.length > 0 ? 'discussion' : 'contacts' };
  return {
    ...claims,
    lists: claims.lists.map((list) => (list === shown ? { ...list, next: url } : list)),
    leads: [lead, ...claims.leads.filter((other) => other.url !== url && other.url !== shown?.next)],
  };
}

export function withoutNobodies(claims: Claims, { context: { doc } }: Mining, lesson: TeachingOf<'nobody'>): Claims {
  const leaves = nobodiesAt(doc.tree, lesson.at);
  const links = new Set(leaves.filter(isWebLink).map(({ href }) => pageOfAddress(href)));
  const texts = new Set(leaves.map(({ text }) => fold(text)));
  const places = new Set<number | null>(leaves.map((leaf) => doc.placeOf(leaf)));
  const around = new Set<number | null>(
    leaves.flatMap((leaf) => lineOf(leaf, MAX_NAME_DEPTH).map((node) => doc.placeOf(node))),
  );
  const isNamedThere = (account: Account) =>
    account.attributes.some(({ name, value, evidence }) => {
      const isShown = texts.has(fold(value)) && (account.key === claims.owner || around.has(evidence.place));
      // Several names may share one element.
      return (
        name === 'name' && (isShown || (places.has(evidence.place) && leaves.some(({ text }) => text.includes(value))))
      );
    });
  return withoutAccounts(claims, (account) => account.urls.some((url) => links.has(url)) || isNamedThere(account));
}
