// The claims of a project as deriving needs them: gathered by account, and sorted into own word and hearsay.

import type { ProfileId } from '../../extract/social/addresses/profile-id.ts';
import type { Identifier, ListClaim, SameAs } from '../../model/pages/claims.ts';
import type { AddressingKind } from '../../model/pages/discussion.ts';
import type { AccountKey, Place } from '../../model/pages/evidence.ts';
import type { Obstacle } from '../../model/pages/findings.ts';
import { compareText } from '../collections.ts';
import type { MethodSet } from '../method-set.ts';

/** One version of a page. */
export interface PageVersion {
  versionId: number;
  url: string;
  site: string;
  /** It is its page's newest version, and the site has not deleted the page. */
  present: boolean;
  firstSeenAt: number;
  lastSeenAt: number;
  canonical: string | null;
  isHtml: boolean;
  obstacle: Obstacle | null;
  /** The words of the address, with spaces between them. */
  terms: string | null;
  owner: KnownAccount | null;
  /** The owner lives here, so the page speaks for them. */
  speaks: boolean;
  ties: ClaimedTie[];
  talk: readonly DiscussionPart[];
}

export interface ClaimedTie {
  from: KnownAccount;
  to: KnownAccount;
  kind: string;
  methods: MethodSet;
  confidence: number;
  version: PageVersion;
}

export interface RankedValue {
  name: string;
  value: string;
  /** The lower, the more it is trusted: see `rankOf`. */
  rank: number;
  /** The pages that say so, and its earliest position on one. */
  count: number;
  position: number;
}

/** An own page's word that an address is the same person's. */
export interface Pointer {
  url: string;
  /** `alias` and `actor` are further addresses of the account itself, the latter from an ActivityPub server. */
  kind: SameAs['kind'] | 'alias' | 'actor';
  version: PageVersion;
  place: Place | null;
}

export interface StatedIdentifier extends Identifier {
  version: PageVersion;
}

/** All that pages say about one account. */
export interface KnownAccount {
  /** Its row in `accounts`. */
  id: number;
  key: AccountKey;
  /** The `looseAddress` of its key; null for an account without an address. */
  loose: string | null;
  /** What its address calls it. */
  profileId: ProfileId | null;
  site: string;
  /** The present pages that name it, and the older versions that do. */
  presentVersions: number;
  pastVersions: number;
  firstSeenAt: number;
  lastSeenAt: number;
  methods: MethodSet;
  pastMethods: MethodSet;
  optedOut: boolean;
  /** The most that posts and lists show of it. */
  role: AccountRole;
  /** The present pages that speak for it. */
  ownVersions: readonly PageVersion[];
  pointers: readonly Pointer[];
  identifiers: readonly StatedIdentifier[];
  values: RankedValue[];
  lists: readonly (Omit<ListClaim, 'account'> & { version: PageVersion })[];
}

/** From the least to the most that says there is such a person. */
export const ROLES = { none: 0, mentioned: 1, quoted: 2, active: 3 } as const;
type AccountRole = (typeof ROLES)[keyof typeof ROLES];

export function noteRole(account: KnownAccount | null, role: AccountRole): void {
  if (account && account.role < role) account.role = role;
}

export const MINED_RANK = 2;
export const HEARSAY_RANK = 4;
export const PAST_RANK = 6;

export function speaksFor(version: PageVersion, account: KnownAccount): boolean {
  return version.speaks && version.owner === account;
}

export function hasOwnPage(account: KnownAccount): boolean {
  return account.ownVersions.length > 0;
}

export function isHomeOf(version: PageVersion, { key }: Pick<KnownAccount, 'key'>): boolean {
  return (
    key.startsWith(version.url) && (key.length === version.url.length || '# '.includes(key.charAt(version.url.length)))
  );
}

/** Own pages before hearsay, declared before mined, the profile before its other pages; older versions last. */
export function rankOf(version: PageVersion, account: KnownAccount, mined: boolean): number {
  const age = version.present ? 0 : PAST_RANK;
  if (!speaksFor(version, account)) return age + HEARSAY_RANK + Number(mined);
  return age + MINED_RANK * Number(mined) + Number(!isHomeOf(version, account));
}

function byTrust(one: RankedValue, other: RankedValue): number {
  return one.rank - other.rank || other.count - one.count || one.position - other.position || byText(one, other);
}

function byText(one: RankedValue, other: RankedValue): number {
  return compareText(one.name, other.name) || compareText(one.value, other.value);
}

/** Each pair of name and value once, the most trusted first and, among equals, the one that most pages give. */
export function trustedValues(values: readonly RankedValue[]): readonly RankedValue[] {
  if (values.length < 2) return values;
  const merged: RankedValue[] = [];
  const sorted = values.toSorted(
    (one, other) => byText(one, other) || one.rank - other.rank || one.position - other.position,
  );
  for (const one of sorted) {
    const best = merged.at(-1);
    if (best && byText(best, one) === 0) best.count += one.count;
    else merged.push({ ...one });
  }
  return merged.sort(byTrust);
}

/** What one version of one page shows of a discussion. Addresses here are digests. */
export interface DiscussionPart {
  version: PageVersion;
  address: number;
  opener: KnownAccount | null;
  copies: PostCopy[];
}

/** A post as one version of one page shows it. */
export interface PostCopy {
  /** Counts from 0 through the claim index, in the order of arrival. */
  id: number;
  part: DiscussionPart;
  author: KnownAccount | null;
  address: number | null;
  fingerprint: number | null;
  date: string | null;
  parent: PostCopy | null;
  parentAddress: number | null;
  addressees: readonly { account: KnownAccount; kind: AddressingKind; place: Place; quotedAddress: number | null }[];
  place: Place | null;
  lastPlace: Place;
  methods: MethodSet;
  /** The confidence, as a whole number, which takes no room of its own. */
  permille: number;
}
