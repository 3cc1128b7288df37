// The identifying values of accounts (FOAF's inverse-functional properties), without those that identify nobody.

import { looseAddress } from '../../url/normalise.ts';
import { append, groupBy } from '../collections.ts';
import { type Entry, hasOwnPage, type Sheet, type StatedIdentifier, speaksFor } from '../ledger/entries.ts';
import { inSlices } from '../slices.ts';
import type { Names } from './names.ts';

/** A value under more unlike names than this joins nobody, unless most of its holders have the same one. */
export const MAX_NAMES_PER_VALUE = 2;

export interface Holding {
  entry: Entry;
  sheet: Sheet;
  /** A weblog and an OpenID are home pages here: all three are an address that stands for a person. */
  kind: 'mailbox' | 'homepage' | 'document';
  value: string;
  /** Equal for the holdings of one value. */
  label: string;
  /** The holder's name is not the one that the value usually goes with. */
  dissents: boolean;
}

export interface Holdings {
  byEntry: Map<Entry, Holding[]>;
  byLabel: Map<string, Holding[]>;
}

export function homepageLabel(loose: string): string {
  return `homepage ${loose}`;
}

/** An account with a page has only the values that the page states. What a gone account had still names it. */
function counts({ sheet }: StatedIdentifier, entry: Entry): boolean {
  if (hasOwnPage(entry)) return sheet.present && speaksFor(sheet, entry);
  return sheet.present || entry.presentSheets === 0;
}

function holdingOf({ property, value, sheet }: StatedIdentifier, entry: Entry): Holding {
  if (property === 'mbox') return { entry, sheet, kind: 'mailbox', value, label: value, dissents: false };
  const loose = looseAddress(value);
  return property === 'document'
    ? { entry, sheet, kind: 'document', value, label: `document ${loose}`, dissents: false }
    : { entry, sheet, kind: 'homepage', value, label: homepageLabel(loose), dissents: false };
}

/** The holders that stand out from the commonest name, or null if the value is shared by many. */
export function dissentersAmong(holders: readonly Entry[], names: Names): Set<Entry> | null {
  const named = [...new Set(holders)].filter((entry) => names.nameOf(entry));
  const namesakes = [...groupBy(named, (entry) => names.nameOf(entry)).values()];
  const [usual] = namesakes.reduce<Entry[]>((most, some) => (some.length > most.length ? some : most), []);
  const unlike = namesakes.filter(([entry]) => usual && entry && !names.agree(usual, entry));
  const dissenters = new Set(unlike.flat());
  return unlike.length >= MAX_NAMES_PER_VALUE && dissenters.size * 2 >= named.length ? null : dissenters;
}

function sift(holdings: Holding[], names: Names): Holding[] {
  if (holdings.length === 1) return holdings;
  const holders = holdings.map(({ entry }) => entry);
  const dissenters = dissentersAmong(holders, names);
  if (!dissenters) return [];
  // A page that gives one value to two people has said that it does not tell them apart.
  const onPage = groupBy(holdings, ({ sheet }) => sheet);
  const isAlone = ({ sheet, entry, kind }: Holding) =>
    (kind === 'document' && speaksFor(sheet, entry)) || onPage.get(sheet)?.every((other) => other.entry === entry);
  for (const holding of holdings) holding.dissents = dissenters.has(holding.entry);
  return holdings.filter(isAlone);
}

export async function gatherHoldings(entries: readonly Entry[], names: Names): Promise<Holdings> {
  const byLabel = new Map<string, Holding[]>();
  await inSlices(entries, (entry) => {
    for (const identifier of entry.identifiers) {
      if (!counts(identifier, entry)) continue;
      const holding = holdingOf(identifier, entry);
      append(byLabel, holding.label, holding);
    }
  });
  const byEntry = new Map<Entry, Holding[]>();
  await inSlices(byLabel, ([label, all]) => {
    const usable = sift(all, names);
    byLabel.set(label, usable);
    for (const holding of usable) append(byEntry, holding.entry, holding);
  });
  return { byEntry, byLabel };
}
