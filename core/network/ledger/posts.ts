// Talk as single pages show it. `network/talk` puts it together.

import type { Place } from '../../model/pages/claims.ts';
import type { AddressingKind } from '../../model/pages/discussion.ts';
import type { MethodSet } from '../method-set.ts';
import type { KnownAccount, PageVersion } from './entries.ts';

/** What one version of one page shows of a discussion. Addresses here are digests. */
export interface DiscussionPart {
  sheet: PageVersion;
  address: number;
  opener: KnownAccount | null;
  copies: PostCopy[];
}

/** A post as one version of one page shows it. */
export interface PostCopy {
  /** Counts from 0 through the ledger, in the order of arrival. */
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
