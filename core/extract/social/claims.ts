import { type Account, type Claims, type Lead, noClaims, type Relation, type Tie } from '../../model/pages/claims.ts';
import { UNMEASURED } from '../../model/pages/confidence.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import { looseAddress, pageOfAddress } from '../../url/normalise.ts';
import type { Talk } from '../discussion/talk.ts';
import { nameOf } from '../join.ts';
import { isVague, mergeClaims } from '../merge.ts';
import { writerNamed } from '../site/writers.ts';
import { confidenceOf } from '../weigh.ts';
import { isPlatform } from './addresses/address.ts';
import { identityOf } from './addresses/same-person.ts';
import type { ListEntry } from './lists/entries.ts';
import { listsOf } from './lists/linked-lists.ts';
import type { ListFinder } from './lists/list-finder.ts';
import { personReader } from './lists/listed-account.ts';
import { isBlog } from './page/blogs.ts';
import type { PageContext } from './page/context.ts';
import type { PageDocument } from './page/document.ts';
import { ownerAccountOf } from './profile/owner-account.ts';
import { siteOwnerOf } from './profile/site-owner.ts';
import type { PageReading, PeopleList } from './reading.ts';
import { isPersonalName } from './vocabulary/names.ts';
import { wordsIn } from './vocabulary/phrase-table.ts';
import { isPersonal, PHRASES } from './vocabulary/words.ts';

export const TIE_KIND: Record<Relation, string | null> = {
  friends: 'friend',
  followers: 'follows',
  following: 'follows',
  blogroll: 'blogroll',
  members: null,
};

const namesPlatform = (name: string) => PHRASES.mentions(wordsIn(name), 'platform');

/** Leaves out what lists hold besides people: "see all", the owner herself, a link to a platform. */
function peopleIn({ doc, clues }: PageContext, { entries, relation, candidate, isOwned }: PeopleList): ListEntry[] {
  const areLinked = entries.filter(({ address }) => address).length > entries.length / 2;
  const arePeople = !candidate.saidPeople && entries.some(({ address }) => address?.subject === 'person');
  return entries.filter(({ address, name }) => {
    if (!address)
      return name !== '' && (candidate.saidPeople ? !areLinked : isPersonalName(name) && !(areLinked && isOwned));
    if (relation.relation === 'blogroll') {
      // Beside a blog, or under the platform's name, an account on a platform is as likely the blogger's own.
      const isAccount = address.subject === 'person' || (candidate.zone === 'main' && address.parts.length === 1);
      return !isPlatform(address) || (isAccount && address.parts.length > 0 && !namesPlatform(name));
    }
    // Members also follow threads.
    if (isOwned && arePeople && address.subject === 'thing' && address.ids.length > 0) return false;
    const isOwn = doc.isOnSite(address) && clues.identity !== null && identityOf(address)?.id === clues.identity.id;
    return (
      !(isOwn && isOwned) &&
      !(isPersonal(address.topic) && address.topic === doc.address.topic && !candidate.saidPeople)
    );
  });
}

/** Whether a blogroll beside somebody's page is the whole blog's. */
function isBlogs(doc: PageDocument, { owner, site }: PageReading, { relation, candidate }: PeopleList): boolean {
  if (relation.relation !== 'blogroll' || candidate.zone === 'main' || !owner) return false;
  if (!isBlog(doc) && !site.writers) return false;
  return looseAddress(owner.key) !== looseAddress(siteOwnerOf(doc).key);
}

/** The declared owner takes over the mined one's claims when the two are one person. */
function asDeclared(mined: Account, declared: Claims, pageUrl: string, isSites: boolean): Account {
  const owner = declared.accounts.find(({ key }) => key === declared.owner);
  if (!owner) return mined;
  const ours = new Set([...mined.urls, pageUrl].map(looseAddress));
  const names = mined.attributes.filter(({ name }) => name === 'name' || name === 'nickname').map(({ value }) => value);
  const isSame = owner.urls.some((url) => ours.has(looseAddress(url))) || names.includes(nameOf(owner) ?? '');
  return isSame || (isSites && owner.urls.length === 0)
    ? { ...mined, urls: [...new Set([...mined.urls, ...owner.urls])] }
    : mined;
}

/** Tells the listed people about whom the page has already declared what the list would say. */
function settledBy({ accounts, ties, notPeople }: Claims): (person: Account, isContact: boolean) => boolean {
  const pageOf = (address: string) => looseAddress(pageOfAddress(address));
  const tied = new Set(ties.map(({ to }) => to));
  const contacts = accounts.filter(({ key }) => tied.has(key)).flatMap(({ urls }) => urls);
  const pages = new Set([...contacts, ...notPeople].map(pageOf));
  const names = new Set(accounts.map(nameOf));
  return (person, isContact) =>
    person.urls.length > 0 ? pages.has(pageOf(person.key)) : !isContact && names.has(nameOf(person));
}

/** Whoever writes on a wall answers its owner. */
function talkClaimsOf({ accounts, leads, discussions, away }: Talk, wallOwner: AccountKey | null): Claims {
  const opened = discussions.map((one) => (away?.has(one.key) ? one : { ...one, opener: wallOwner ?? one.opener }));
  // A wall has no article, so what passed for a byline above it names nobody.
  const named = new Set(
    discussions.flatMap(({ posts }) =>
      posts.flatMap(({ author, addressees }) => [author, ...addressees.map(({ account }) => account)]),
    ),
  );
  const kept = wallOwner ? accounts.filter(({ key }) => named.has(key)) : accounts;
  const isKept = ({ url, role }: Lead) => !wallOwner || role !== 'profile' || named.has(url);
  return { ...noClaims(), accounts: kept, leads: leads.filter(isKept), discussions: opened };
}

/** Only the verdict that a page is a profile is fitted. An owner who follows from a list or a pattern is found by rule. */
function ownerConfidenceOf({ owner, isProfile, profile }: PageReading): number {
  const isWeighed = isProfile && owner?.source !== 'model' && profile !== null && profile.probability >= 0.5;
  return isWeighed ? confidenceOf(profile.probability) : UNMEASURED;
}

export function claimsOf(context: PageContext, finder: ListFinder, reading: PageReading, declared: Claims): Claims {
  const { doc } = context;
  const claims = noClaims();
  const sureness = ownerConfidenceOf(reading);
  const mined = reading.owner && ownerAccountOf(context, reading, reading.owner, sureness);
  const owner = mined && asDeclared(mined, declared, doc.page.url, reading.owner?.source === 'site');
  if (owner) {
    claims.owner = owner.key;
    claims.accounts.push(owner);
    if (reading.owner?.source !== 'site' && owner.key !== doc.page.url) {
      claims.sameAs.push({ account: owner.key, url: doc.page.url, kind: 'same-profile', evidence: owner.evidence });
    }
  }
  if (owner && reading.owner?.source === 'site' && reading.site.writers?.sole) {
    // The blog's writer may have a page of her own on it too.
    const pages = reading.talk?.accounts.filter(
      (one) => writerNamed(reading.site.writers, nameOf(one) ?? '') === nameOf(owner),
    );
    for (const url of pages?.flatMap(({ urls }) => urls) ?? [])
      claims.sameAs.push({ account: owner.key, url, kind: 'same-profile', evidence: owner.evidence });
  }
  // A blog draws its blogroll round its authors' pages too.
  const blog = reading.lists.some((list) => isBlogs(doc, reading, list))
    ? ownerAccountOf(context, { ...reading, isProfile: false }, siteOwnerOf(doc), sureness)
    : null;
  if (blog) claims.accounts.push(blog);
  const isSettled = settledBy(declared);
  const isSettledExactly = settledBy({ ...declared, ties: declared.ties.filter((tie) => !isVague(tie)) });
  for (const list of reading.lists) {
    const { relation } = list.relation;
    const rule = `list:${relation}`;
    const kind = TIE_KIND[relation];
    const readPerson = personReader(
      doc,
      list.candidate.table.columns,
      rule,
      finder.judgementOf(list.candidate).confidence,
    );
    for (const person of peopleIn(context, list).map(readPerson)) {
      if ((kind === 'follows' ? isSettledExactly : isSettled)(person, list.isOwned)) continue;
      claims.accounts.push(person);
      if (person.urls[0]) claims.leads.push({ url: person.urls[0], role: 'profile' });
      const holder = isBlogs(doc, reading, list) ? blog : owner;
      if (!kind || !holder || !list.isOwned) continue;
      const ends: Pick<Tie, 'from' | 'to'> =
        relation === 'followers' ? { from: person.key, to: holder.key } : { from: holder.key, to: person.key };
      claims.ties.push({ ...ends, kind, evidence: person.evidence });
    }
  }
  const { lists, leads } = listsOf(context, reading);
  const listed = { ...claims, lists, leads: [...leads, ...claims.leads] };
  return reading.talk
    ? mergeClaims(listed, talkClaimsOf(reading.talk, reading.isProfile ? claims.owner : null))
    : listed;
}
