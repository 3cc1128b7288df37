// Whose page this is: the address of the profile, spelt as other people's lists link to it.

import type { OwnerFinding } from '../../../model/pages/explanation.ts';
import { looseAddress, pageOfAddress } from '../../../url/normalise.ts';
import { tokensOf } from '../../html/tree.ts';
import type { LearnedSite } from '../../site/learned-site.ts';
import type { Address } from '../addresses/address.ts';
import { type AddressPart, isReferral } from '../addresses/address-part.ts';
import { addressWith, identityOf } from '../addresses/same-person.ts';
import type { PageDocument } from '../page/document.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { isPersonal, topicOf } from '../vocabulary/words.ts';
import { namesIdentity, type OwnerClues } from './owner-clues.ts';
import { areSiblingHosts } from './site-owner.ts';

function isProfileLike(address: Address): boolean {
  return address.subject === 'person' && !isPersonal(address.topic) && !address.parts.some((part) => part.isPaging);
}

/** The shortest of the links that hold the owner's id and pass a test. */
function fromLinks(doc: PageDocument, { links }: OwnerClues, test: (address: Address) => boolean): OwnerFinding | null {
  const [best] = links
    .filter(({ address }) => test(address))
    .sort((a, b) => a.address.parts.length - b.address.parts.length);
  if (!best) return null;
  const { leaf, address } = best;
  return { key: pageOfAddress(address.url), source: 'link', saw: leaf.text || address.url, place: doc.placeOf(leaf) };
}

/** A contact's part with the owner's id in it. Null where the two are spelt too differently to tell. */
function respelt(theirs: AddressPart, own: AddressPart): string | null {
  const value = own.raw.slice(own.raw.indexOf('=') + 1);
  // `12` and `user-12.html` take another number as they are; `12-nikos` would keep the wrong name.
  const isBareNumber =
    /^\d+$/.test(theirs.raw) || (theirs.key === null && theirs.pattern !== '*' && /\d(?:\.\w+)?$/.test(theirs.raw));
  if (isBareNumber && /^\D*\d+\D*$/.test(theirs.raw) && /^\d+$/.test(own.id ?? ''))
    return theirs.raw.replace(/\d+/, own.id ?? '');
  if (own.pattern.replace(/.*=/, '') !== theirs.pattern.replace(/.*=/, '')) {
    return own.key !== null && theirs.key === null ? (/^[~@]|^\w+:/.exec(theirs.raw)?.[0].concat(value) ?? null) : null;
  }
  return theirs.key === null ? value : `${theirs.raw.split('=', 1)[0]}=${value}`;
}

/** The owner's id in the place of a contact's: `friends.php?id=1` lists `member.php?id=7`, so she is `member.php?id=1`. */
function fromPattern(
  { identity, isNamed, stripped }: OwnerClues,
  contact: Address | null,
  heading: string,
): OwnerFinding | null {
  const theirs = contact && identityOf(contact);
  if (!identity?.id || !contact || !theirs?.id || /^\d+$/.test(identity.id) !== /^\d+$/.test(theirs.id)) return null;
  const isPersons =
    isNamed ||
    namesIdentity(heading, identity) ||
    stripped.subject === 'person' ||
    stripped.parts.every((part) => part === identity || part.pattern === '');
  if (stripped.pattern !== contact.pattern && !(isPersons && contact.subject === 'person')) return null;
  const raw = respelt(theirs, identity);
  const parts = contact.parts.map((part) => (part === theirs && raw ? { ...part, raw } : part));
  const hasOtherIds = contact.ids.some((id) => id !== theirs.id && !stripped.ids.includes(id));
  if (!raw || hasOtherIds) return null;
  return {
    key: addressWith({ ...contact, parts }, (part) => !isReferral(part)),
    source: 'pattern',
    saw: contact.url,
    place: null,
  };
}

function fromCanonical(doc: PageDocument): OwnerFinding | null {
  const link = doc.page.tagged('link').find((one) => tokensOf(one, 'rel').includes('canonical'));
  const url = link && doc.page.addressIn(link);
  const address = url ? doc.addresses.read(pageOfAddress(url)) : null;
  if (!address || !doc.isOnSite(address) || !identityOf(address) || !isProfileLike(address)) return null;
  return { key: address.url, source: 'canonical', saw: address.url, place: null };
}

/** A canonical address that is shaped as contacts' are, and adds at most a name to the page's own. */
function usualCanonical(doc: PageDocument, stripped: Address, contact: Address | null): OwnerFinding | null {
  const canonical = fromCanonical(doc);
  const address = canonical && doc.addresses.read(canonical.key);
  const isUsual = address && (!contact || address.pattern === contact.pattern);
  return isUsual && address.parts.length <= stripped.parts.length + 1 ? canonical : null;
}

/** For an address that names nobody: "Maria's friends" beside a link "Maria" that is shaped like the friends' own. */
function fromHeading(doc: PageDocument, heading: string, contact: Address | null): OwnerFinding | null {
  const words = ` ${wordsIn(heading).join(' ')} `;
  const isNamed = (name: string) =>
    name.length > 1 && name.length < heading.length && words.includes(` ${wordsIn(name).join(' ')} `);
  const leaf = doc.links.find(({ text, href }) => {
    const { pattern, ids } = doc.addresses.read(href);
    return pattern === contact?.pattern && [text, ...ids].some(isNamed);
  });
  return leaf ? { key: pageOfAddress(leaf.href), source: 'heading', saw: heading, place: doc.placeOf(leaf) } : null;
}

/** The owner of a profile, or of a list of which `contact` is one entry. */
export function ownerOf(
  doc: PageDocument,
  clues: OwnerClues,
  site: LearnedSite,
  contact: Address | null,
  heading: string,
): OwnerFinding | null {
  const { identity, stripped } = clues;
  if (contact && contact.ids.length === 0 && areSiblingHosts(doc.address.host, contact.host)) {
    const key = addressWith({ ...contact, origin: doc.address.origin }, () => true);
    return { key, source: 'site', saw: doc.address.host, place: null };
  }
  const near = contact && doc.isOnSite(contact) ? contact : null;
  if (!identity) return fromCanonical(doc) ?? fromHeading(doc, heading, near);
  // The followers of a film or a group are nobody's contacts, even if some member has the same number.
  if (stripped.subject === 'thing' && stripped.pattern !== near?.pattern) return null;
  // A guide's `/database/connections` lists nobody, and links no other list.
  const hasLists =
    near !== null ||
    clues.links.some(({ address }) => isPersonal(address.topic) && address.topic !== doc.address.topic);
  const isBare =
    clues.isNamed &&
    (hasLists || !isPersonal(doc.address.topic)) &&
    stripped.ids.length === 1 &&
    stripped.subject === null;
  const own: OwnerFinding | null =
    isProfileLike(stripped) || isBare ? { key: stripped.url, source: 'address', saw: doc.page.url, place: null } : null;
  const isLikeContact = ({ pattern, parts }: Address) => pattern === near?.pattern && parts.length <= near.parts.length;
  const isStripped = (address: Address) =>
    own !== null && looseAddress(pageOfAddress(address.url)) === looseAddress(stripped.url);
  const found = [
    fromLinks(doc, clues, isLikeContact),
    fromLinks(doc, clues, isStripped),
    usualCanonical(doc, stripped, near),
    fromPattern(clues, near, heading),
    // A profile links to much else that holds its owner's id. A list's address, less the list, may lead nowhere.
    isPersonal(doc.address.topic) ? null : own,
    fromLinks(doc, clues, isProfileLike),
    fromHeading(doc, heading, near),
    own,
    // The list may go by her number, where profiles go by name.
    /^\d+$/.test(identity.id ?? '') && isPersonal(topicOf(doc.title)) ? fromHeading(doc, doc.title, near) : null,
  ];
  return found.find((owner) => owner && site.isProfile(owner.key) !== false) ?? null;
}
