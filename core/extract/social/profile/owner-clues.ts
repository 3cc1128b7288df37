import type { Address } from '../addresses/address.ts';
import type { AddressPart } from '../addresses/address-part.ts';
import { addressWith, identityOf, type OwnLink, ownLinksOf } from '../addresses/same-person.ts';
import type { PageDocument } from '../page/document.ts';
import { wordsIn } from '../vocabulary/phrase-table.ts';
import { isPersonal } from '../vocabulary/words.ts';

/** What the page's address tells of its owner, before any table is judged. */
export interface OwnerClues {
  identity: AddressPart | null;
  /** Whether the title repeats the identity, as it does a person's and seldom a folder's. */
  isNamed: boolean;
  links: OwnLink[];
  /** The page's address without the parts that choose a list, a tab or a page number. */
  stripped: Address;
  /** The patterns of the addresses that hold the owner's id. */
  patterns: ReadonlySet<string>;
}

/** On a list whose address has no word that Parea knows, as in `/maria/kumpel`, the last word names the list. */
function withoutListName({ parts, ids, topic, subject }: Address): AddressPart[] {
  const at = parts.findLastIndex((part) => part.key === null && part.id !== null);
  const isListName =
    ids.length > 1 && !isPersonal(topic) && /^\D+$/.test(parts[at]?.id ?? '') && !parts[at - 1]?.subject;
  return isListName && subject !== 'thing' ? parts.toSpliced(at, 1) : parts;
}

export function namesIdentity(text: string, identity: AddressPart | null): boolean {
  const id = wordsIn(identity?.id ?? '').join('');
  return id.length > 1 && wordsIn(text).join('').includes(id);
}

export function ownerCluesOf(doc: PageDocument, isList: boolean): OwnerClues {
  const parts = isList ? withoutListName(doc.address) : doc.address.parts;
  const address = { ...doc.address, parts };
  const identity = identityOf(address);
  const identityAt = identity ? parts.indexOf(identity) : -1;
  const keep = (part: AddressPart, at: number) => {
    if (part.id !== null) return part.key === null || part === identity;
    if (part.isPaging || isPersonal(part.topic) || (part.key !== null && !part.subject)) return false;
    return part.key !== null || at < identityAt;
  };
  const bare = doc.addresses.read(addressWith(address, keep));
  // Only the list after it showed that `books` in `/u/books` is a name.
  const stripped = address.subject === 'person' ? { ...bare, subject: address.subject } : bare;
  const links = identity?.id ? ownLinksOf(doc, identity.id) : [];
  const profiles = links.filter((link) => !isPersonal(link.address.topic)).map((link) => link.address.pattern);
  return {
    identity,
    isNamed: namesIdentity(doc.title, identity),
    links,
    stripped,
    patterns: new Set(identity ? [stripped.pattern, ...profiles] : []),
  };
}
