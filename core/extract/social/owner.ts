// Whose page this is: the address of the profile, spelt as other people's lists link to it.

import type { ListOf } from '../../model/claims.ts';
import type { OwnerFinding } from '../../model/explanation.ts';
import { looseAddress, pageOfAddress } from '../../url/normalise.ts';
import { homeOf } from '../declared/home.ts';
import { tokensOf } from '../html/tree.ts';
import type { Address, Part } from './address.ts';
import { wordsIn } from './lexicon.ts';
import { addressWith, identityOf, type OwnLink, ownLinksOf } from './same-person.ts';
import type { Scene } from './scene.ts';
import { isPersonal } from './words.ts';

/** What the page's address tells of its owner, before any table is judged. */
export interface OwnerClues {
  identity: Part | null;
  links: OwnLink[];
  /** The page's address without the parts that choose a list, a tab or a page number. */
  stripped: Address;
  /** The patterns of the addresses that hold the owner's id. */
  patterns: ReadonlySet<string>;
}

/** On a list whose address has no word that Parea knows, as in `/maria/kumpel`, the last word names the list. */
function withoutListName({ parts, ids, topic, subject }: Address): Part[] {
  const at = parts.findLastIndex((part) => part.key === null && part.id !== null);
  const isListName =
    ids.length > 1 && !isPersonal(topic) && /^\D+$/.test(parts[at]?.id ?? '') && !parts[at - 1]?.subject;
  return isListName && subject !== 'thing' ? parts.toSpliced(at, 1) : parts;
}

export function ownerCluesOf(scene: Scene, isList: boolean): OwnerClues {
  const parts = isList ? withoutListName(scene.address) : scene.address.parts;
  const address = { ...scene.address, parts };
  const identity = identityOf(address);
  const identityAt = identity ? parts.indexOf(identity) : -1;
  const keep = (part: Part, at: number) => {
    if (part.id !== null) return part.key === null || part === identity;
    if (part.isPaging || isPersonal(part.topic) || (part.key !== null && !part.subject)) return false;
    return part.key !== null || at < identityAt;
  };
  const stripped = scene.addresses.read(addressWith(address, keep));
  const links = identity?.id ? ownLinksOf(scene, identity.id) : [];
  const profiles = links.filter((link) => !isPersonal(link.address.topic)).map((link) => link.address.pattern);
  return { identity, links, stripped, patterns: new Set(identity ? [stripped.pattern, ...profiles] : []) };
}

function isProfileLike(address: Address): boolean {
  return address.subject === 'person' && !isPersonal(address.topic) && !address.parts.some((part) => part.isPaging);
}

function fromLinks(scene: Scene, { links, stripped }: OwnerClues, contact: Address | null): OwnerFinding | null {
  const scored = links.map((link) => {
    const { address } = link;
    const isStripped = looseAddress(pageOfAddress(address.url)) === looseAddress(stripped.url);
    const score = address.pattern === contact?.pattern ? 4 : (isProfileLike(address) ? 2 : 0) + (isStripped ? 1 : 0);
    return { ...link, score: score - address.parts.length / 100 };
  });
  const [best] = scored.sort((a, b) => b.score - a.score);
  if (!best || best.score < 1.5) return null;
  const { leaf, address } = best;
  return { key: pageOfAddress(address.url), source: 'link', saw: leaf.text || address.url, place: scene.placeOf(leaf) };
}

/** The owner's id in the place of a contact's: `friends.php?id=1` lists `member.php?id=7`, so she is `member.php?id=1`. */
function fromPattern({ identity, stripped }: OwnerClues, contact: Address | null): OwnerFinding | null {
  const theirs = contact && identityOf(contact);
  if (!identity?.id || !contact || !theirs?.id || /^\d+$/.test(identity.id) !== /^\d+$/.test(theirs.id)) return null;
  const isPersons =
    stripped.subject === 'person' || stripped.parts.every((part) => part === identity || part.pattern === '');
  if (stripped.pattern !== contact.pattern && !(isPersons && contact.subject === 'person')) return null;
  const value = identity.raw.slice(identity.raw.indexOf('=') + 1);
  const raw = theirs.key === null ? value : `${theirs.raw.split('=', 1)[0]}=${value}`;
  const parts = contact.parts.map((part) => (part === theirs ? { ...part, raw } : part));
  const isSpeltAlike = identity.pattern.replace(/.*=/, '') === theirs.pattern.replace(/.*=/, '');
  const hasOtherIds = contact.ids.some((id) => id !== theirs.id && !stripped.ids.includes(id));
  if (!isSpeltAlike || hasOtherIds) return null;
  return { key: addressWith({ ...contact, parts }, () => true), source: 'pattern', saw: contact.url, place: null };
}

function fromCanonical(scene: Scene): OwnerFinding | null {
  const link = scene.page.tagged('link').find((one) => tokensOf(one, 'rel').includes('canonical'));
  const url = link && scene.page.addressIn(link);
  const address = url ? scene.addresses.read(pageOfAddress(url)) : null;
  if (!address || !scene.isOnSite(address) || !identityOf(address) || !isProfileLike(address)) return null;
  return { key: address.url, source: 'canonical', saw: address.url, place: null };
}

/** For an address that names nobody: "Maria's friends" beside a link "Maria" that is shaped like the friends' own. */
function fromHeading(scene: Scene, heading: string, contact: Address | null): OwnerFinding | null {
  const words = ` ${wordsIn(heading).join(' ')} `;
  const leaf = scene.links.find(
    ({ text, href }) =>
      text.length > 1 &&
      text.length < heading.length &&
      words.includes(` ${wordsIn(text).join(' ')} `) &&
      scene.addresses.read(href).pattern === contact?.pattern,
  );
  return leaf ? { key: pageOfAddress(leaf.href), source: 'heading', saw: heading, place: scene.placeOf(leaf) } : null;
}

/** The owner of a whole site, or of a `~folder` or blog on it. */
export function siteOwnerOf({ page, address }: Scene): OwnerFinding {
  const home = homeOf(page);
  const folder = /^[^?]*?\/(?:~|%7E)[^/?]+\/?/.exec(page.url)?.[0] ?? `${address.origin}/`;
  const key = home === page.url ? folder : home;
  return { key, source: 'site', saw: key, place: null };
}

/** Whether two hosts are accounts of one service, as `maria.example.org` and `nikos.example.org` are. */
export function areSiblingHosts(one: string, other: string): boolean {
  const parentOf = (host: string) => host.slice(host.indexOf('.'));
  return one !== other && one.split('.').length > 2 && parentOf(one) === parentOf(other) && !/\.com?\.\w\w$/.test(one);
}

/** The owner of a profile, or of a list of which `contact` is one entry. */
export function ownerOf(
  scene: Scene,
  clues: OwnerClues,
  contact: Address | null,
  heading: string,
  lead: ListOf | undefined,
): OwnerFinding | null {
  const { identity, stripped } = clues;
  if (contact && contact.ids.length === 0 && areSiblingHosts(scene.address.host, contact.host)) {
    return { key: `${scene.address.origin}/`, source: 'site', saw: scene.address.host, place: null };
  }
  const near = contact && scene.isOnSite(contact) ? contact : null;
  const fromLead: OwnerFinding | null = lead
    ? { key: lead.account, source: 'lead', saw: lead.account, place: null }
    : null;
  if (!identity) return fromLead ?? fromCanonical(scene) ?? fromHeading(scene, heading, near);
  // The followers of a film or a group are nobody's contacts, even if some member has the same number.
  if (stripped.subject === 'thing' && stripped.pattern !== near?.pattern) return fromLead;
  const isOwnAddress = isProfileLike(stripped) || (!near && stripped.ids.length === 1 && stripped.subject === null);
  const own: OwnerFinding = { key: stripped.url, source: 'address', saw: scene.page.url, place: null };
  const canonical = fromCanonical(scene);
  const isUsual = canonical && (!near || scene.addresses.read(canonical.key).pattern === near.pattern);
  return (
    fromLinks(scene, clues, near) ??
    fromLead ??
    (isUsual && scene.addresses.read(canonical.key).parts.length <= stripped.parts.length + 1 ? canonical : null) ??
    fromPattern(clues, near) ??
    fromHeading(scene, heading, near) ??
    (isOwnAddress ? own : null)
  );
}
