// The same-person rule: two addresses belong to one person when the value that identifies them matches whole.
// The classic edit distance would also join `/maria` to `/marianna`.

import { pageOfAddress } from '../../../url/normalise.ts';
import type { LinkLeaf, PageDocument } from '../page/document.ts';
import { isPersonal } from '../vocabulary/words.ts';
import type { Address } from './address.ts';
import { type AddressPart, isReferral } from './address-part.ts';

export interface OwnLink {
  leaf: LinkLeaf;
  address: Address;
}

const isNumeric = (part: AddressPart | undefined) => /^\d+$/.test(part?.id ?? '');

/** The part that says whose address this is. */
export function identityOf({ parts }: Address): AddressPart | null {
  const named = parts.filter((part) => part.id !== null);
  const inQuery = named.filter((part) => part.key !== null);
  const keyed = inQuery.find((part) => part.subject === 'person' || /^(?:id|name)$/.test(part.key ?? ''));
  if (keyed) return keyed;
  const listAt = parts.findIndex((part) => isPersonal(part.topic));
  const inPath = named.filter((part) => part.key === null);
  const beforeList = inPath.filter((part) => parts.indexOf(part) <= listAt);
  const hasScript = parts.some((part) => part.key === null && /\.\w{2,4}$/.test(part.raw) && part.id === null);
  const [before, last] = (beforeList.length > 0 && !hasScript ? beforeList : inPath).slice(-2);
  // `/profile/12/maria` goes by its number; in `/board/member.php?m=12` the folder names nobody.
  const fromPath = last && !(isNumeric(before) && !isNumeric(last)) ? last : before;
  return (hasScript ? (inQuery[0] ?? fromPath) : (fromPath ?? inQuery[0])) ?? null;
}

/** The page's links to addresses on its site that hold an id. */
export function ownLinksOf(doc: PageDocument, id: string): OwnLink[] {
  // Most links can be passed over unparsed.
  const clue = /^[a-z\d]+/.exec(id)?.[0] ?? '';
  return doc.links.flatMap((leaf) => {
    if (!leaf.href.toLowerCase().includes(clue)) return [];
    const address = doc.addresses.read(leaf.href);
    return doc.isOnSite(address) && identityOf(address)?.id === id ? { leaf, address } : [];
  });
}

/** An address with only the parts that `keep` passes. */
export function addressWith({ origin, parts, url }: Address, keep: (part: AddressPart, at: number) => boolean): string {
  const kept = parts.filter(keep);
  const rawsOf = (test: (part: AddressPart) => unknown) => kept.filter(test).map(({ raw }) => raw);
  const path = rawsOf(({ key, isInQuery }) => key === null && !isInQuery).join('/');
  const route = rawsOf(({ isInQuery }) => isInQuery);
  const query = [route.join('/') + (route.length > 1 ? '/' : ''), ...rawsOf(({ key }) => key !== null)].filter(Boolean);
  const slash = path && /^[^?]*\/(?:\?|$)/.test(pageOfAddress(url)) ? '/' : '';
  return `${origin}/${path}${slash}${query.length > 0 ? '?' : ''}${query.join(url.includes(';') ? ';' : '&')}`;
}

/** An address without a note of where its link was clicked. */
export function withoutReferral(address: Address): string {
  return address.parts.some(isReferral) ? addressWith(address, (part) => !isReferral(part)) : address.url;
}
