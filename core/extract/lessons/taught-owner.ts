import { fold } from '../../greek/fold.ts';
import type { TeachingOf } from '../../model/decisions/lesson.ts';
import { type Account, type Claims, nameKey, noClaims, RELATIONS } from '../../model/pages/claims.ts';
import { pageOfAddress } from '../../url/normalise.ts';
import { joinAccounts, nameOf } from '../join.ts';
import { mergeClaims } from '../merge.ts';
import type { TagNode } from '../records/tag-tree.ts';
import type { Address } from '../social/addresses/address.ts';
import type { Mining } from '../social/mine.ts';
import { isWebLink } from '../social/page/document.ts';
import { memberOf } from '../social/profile/member.ts';
import { ownerOf } from '../social/profile/owner.ts';
import { ownerAccountOf } from '../social/profile/owner-account.ts';
import { ownerCluesOf } from '../social/profile/owner-clues.ts';
import { taughtEvidence, tieOfList, withoutAccounts } from './edit-claims.ts';
import { leavesAt } from './locate.ts';
import { trimmed } from './trim.ts';

/** Gives a page that must be somebody's the owner that its address tells of, or else the page itself. */
export function withSomeOwner(claims: Claims, { context, reading }: Mining, contact: Address | null): Claims {
  if (claims.owner) return claims;
  const { doc } = context;
  const { url } = doc.page;
  const finding = memberOf(doc, reading.site) ??
    ownerOf(doc, ownerCluesOf(doc, contact !== null), reading.site, contact, '') ?? {
      key: url,
      source: 'address',
      saw: url,
      place: null,
    };
  const owner = ownerAccountOf(context, reading, finding, 1);
  return mergeClaims({ ...noClaims(), owner: owner.key, accounts: [owner] }, claims);
}

function named({ context: { doc } }: Mining, key: string, name: string, leaf: TagNode): Account {
  const evidence = taughtEvidence(doc, 'owner:lesson', leaf);
  const attributes = [{ name: 'name', value: name, evidence: { ...evidence, rule: 'owner-name' } }];
  return { key, urls: key.includes(' ') ? [] : [key], attributes, identifiers: [], evidence };
}

function renamed(claims: Claims, { attributes: taught }: Account): Claims {
  const accounts = claims.accounts.map((account) => {
    if (account.key !== claims.owner) return account;
    const rest = account.attributes.filter(({ name, evidence }) => name !== 'name' && evidence.rule !== 'owner-name');
    return { ...account, attributes: [...taught, ...rest] };
  });
  return { ...claims, accounts };
}

/** The page's lists pass to another person. Whoever was only guessed to own them goes. */
function handedTo(claims: Claims, owner: Account): Claims {
  const former = claims.owner;
  const passed = (key: string) => (key === former ? owner.key : key);
  const unowned = claims.accounts.flatMap((person) => {
    const relation = RELATIONS.find((one) => person.evidence.rule === `list:${one}`);
    return !former && relation ? tieOfList(owner.key, relation, person) : [];
  });
  const moved: Claims = {
    ...claims,
    owner: owner.key,
    accounts: [owner, ...claims.accounts],
    ties: [...claims.ties.map((tie) => ({ ...tie, from: passed(tie.from), to: passed(tie.to) })), ...unowned],
    lists: claims.lists.map((list) => ({ ...list, account: passed(list.account) })),
    leads: claims.leads.map(({ list, ...lead }) => ({
      ...lead,
      ...(list && { list: { ...list, account: passed(list.account) } }),
    })),
  };
  const isGuess = ({ key, evidence }: Account) => key === former && evidence.method === 'depta';
  const leads = owner.urls.map((url) => ({ url, role: 'profile' as const }));
  const kept = withoutAccounts(moved, isGuess);
  return joinAccounts({ ...kept, leads: [...kept.leads, ...leads] }, () => []);
}

export function withTaughtOwner(claims: Claims, mining: Mining, lesson: TeachingOf<'owner' | 'list-owner'>): Claims {
  const { doc } = mining.context;
  const [leaf] = leavesAt(doc.tree, lesson.at);
  const name = leaf && trimmed(leaf.text, lesson.trim);
  if (!leaf || !name) return claims;
  const as = (key: string) => named(mining, key, name, leaf);
  const link = isWebLink(leaf) ? pageOfAddress(leaf.href) : null;
  if (lesson.role === 'owner') {
    const key = link ?? memberOf(doc, mining.reading.site)?.key ?? doc.page.url;
    return claims.owner ? renamed(claims, as(claims.owner)) : handedTo(claims, as(key));
  }
  const former = claims.accounts.find(({ key }) => key === claims.owner);
  const isNamedSo = former && former.key !== doc.page.url && fold(nameOf(former) ?? name) === fold(name);
  if (former && (link ? former.urls.includes(link) : isNamedSo)) return renamed(claims, as(former.key));
  return handedTo(claims, as(link ?? nameKey(doc.page.url, name)));
}
