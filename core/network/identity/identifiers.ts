// The identifying values of accounts (FOAF's inverse-functional properties), without those that identify nobody.

import { looseAddress } from '../../url/normalise.ts';
import {
  hasOwnPage,
  type KnownAccount,
  type PageVersion,
  type StatedIdentifier,
  speaksFor,
} from '../claims/accounts.ts';
import { append, groupBy } from '../collections.ts';
import { inSlices } from '../slices.ts';
import type { Names } from './names.ts';

/** A value under more unlike names than this joins nobody, unless most of its holders have the same one. */
const MAX_NAMES_PER_VALUE = 2;

export interface HeldIdentifier {
  account: KnownAccount;
  version: PageVersion;
  /** A weblog and an OpenID are home pages here: all three are an address that stands for a person. */
  kind: 'mailbox' | 'homepage' | 'document';
  value: string;
  /** Equal for the identifiers of one value. */
  label: string;
  /** The holder's name is not the one that the value usually goes with. */
  dissents: boolean;
}

export interface IdentifierIndex {
  byAccount: Map<KnownAccount, HeldIdentifier[]>;
  byLabel: Map<string, HeldIdentifier[]>;
}

export function homepageLabel(loose: string): string {
  return `homepage ${loose}`;
}

/** An account with a page has only the values that the page states. What a gone account had still names it. */
function counts({ version }: StatedIdentifier, account: KnownAccount): boolean {
  if (hasOwnPage(account)) return version.present && speaksFor(version, account);
  return version.present || account.presentVersions === 0;
}

function heldIdentifierOf({ property, value, version }: StatedIdentifier, account: KnownAccount): HeldIdentifier {
  if (property === 'mbox') return { account, version, kind: 'mailbox', value, label: value, dissents: false };
  const loose = looseAddress(value);
  return property === 'document'
    ? { account, version, kind: 'document', value, label: `document ${loose}`, dissents: false }
    : { account, version, kind: 'homepage', value, label: homepageLabel(loose), dissents: false };
}

/** The holders that stand out from the commonest name, or null if the value is shared by many. */
export function dissentersAmong(holders: readonly KnownAccount[], names: Names): Set<KnownAccount> | null {
  const named = [...new Set(holders)].filter((account) => names.nameOf(account));
  const namesakes = [...groupBy(named, (account) => names.nameOf(account)).values()];
  const [usual] = namesakes.reduce<KnownAccount[]>((most, some) => (some.length > most.length ? some : most), []);
  const unlike = namesakes.filter(([account]) => usual && account && !names.agree(usual, account));
  const dissenters = new Set(unlike.flat());
  return unlike.length >= MAX_NAMES_PER_VALUE && dissenters.size * 2 >= named.length ? null : dissenters;
}

function sift(identifiers: HeldIdentifier[], names: Names): HeldIdentifier[] {
  if (identifiers.length === 1) return identifiers;
  const holders = identifiers.map(({ account }) => account);
  const dissenters = dissentersAmong(holders, names);
  if (!dissenters) return [];
  // A page that gives one value to two people has said that it does not tell them apart.
  const onPage = groupBy(identifiers, ({ version }) => version);
  const isAlone = ({ version, account, kind }: HeldIdentifier) =>
    (kind === 'document' && speaksFor(version, account)) ||
    onPage.get(version)?.every((other) => other.account === account);
  for (const held of identifiers) held.dissents = dissenters.has(held.account);
  return identifiers.filter(isAlone);
}

export async function indexIdentifiers(accounts: readonly KnownAccount[], names: Names): Promise<IdentifierIndex> {
  const byLabel = new Map<string, HeldIdentifier[]>();
  await inSlices(accounts, (account) => {
    for (const identifier of account.identifiers) {
      if (!counts(identifier, account)) continue;
      const held = heldIdentifierOf(identifier, account);
      append(byLabel, held.label, held);
    }
  });
  const byAccount = new Map<KnownAccount, HeldIdentifier[]>();
  await inSlices(byLabel, ([label, all]) => {
    const usable = sift(all, names);
    byLabel.set(label, usable);
    for (const held of usable) append(byAccount, held.account, held);
  });
  return { byAccount, byLabel };
}
