import { createHash } from 'node:crypto';
import { type Account, type Attribute, type Identifier, localKey } from '../../model/pages/claims.ts';
import type { Evidence, Method, Place } from '../../model/pages/evidence.ts';
import { looseAddress } from '../../url/normalise.ts';
import { collapseSpace } from '../html/text.ts';
import { groupBy, nameOf } from '../join.ts';

/** A longer value of an attribute is cut. */
export const MAX_VALUE_CHARS = 2_000;

export function declaredBy(method: Method, rule: string, place: Place | null = null): Evidence {
  return { method, rule, place, confidence: 1 };
}

/** An account keyed by its first address. One without an address gets its key from `assignKeys`. */
export function newAccount(urls: string[], evidence: Evidence): Account {
  return { key: urls[0] ?? '', urls: [...new Set(urls)], attributes: [], identifiers: [], evidence };
}

/** Adds nothing for a blank value. */
export function addAttribute(
  account: Account,
  name: Attribute['name'],
  written: string | null | undefined,
  evidence = account.evidence,
): void {
  const value = collapseSpace(written ?? '').slice(0, MAX_VALUE_CHARS);
  if (value) account.attributes.push({ name, value, evidence });
}

function sha1(text: string): string {
  return createHash('sha1').update(text).digest('hex');
}

/** Takes the address with or without `mailto:`. */
export function addMailbox(account: Account, written: string, evidence = account.evidence): void {
  const mailbox = written.trim().replace(/^mailto:|\?.*/gis, '');
  addAttribute(account, 'email', mailbox, evidence);
  if (/^[^\s@]+@[^\s@]+$/.test(mailbox)) addMailboxHash(account, mailboxHashOf(mailbox));
}

export function mailboxHashOf(mailbox: string): string {
  return sha1(`mailto:${mailbox}`);
}

/** Generators publish the hash of a mailbox that was left empty, and it identifies nobody. */
const EMPTY_MAILBOX_HASHES = [sha1(''), sha1('mailto:')];

export function addMailboxHash(account: Account, written: string): void {
  const value = written.trim().toLowerCase();
  if (/^[\da-f]{40}$/.test(value) && !EMPTY_MAILBOX_HASHES.includes(value)) {
    account.identifiers.push({ property: 'mbox', value });
  }
}

export function labelOfIdentifier({ property, value }: Identifier): string {
  return `${property} ${looseAddress(value)}`;
}

export function foldedNameOf(account: Account): string | null {
  return nameOf(account)?.normalize('NFC').toLowerCase() ?? null;
}

/** The labels that people with different names share, such as their employer's address. "Anna" may be "Anna Riga". */
export function contestedLabels(accounts: Account[], labelsOf: (account: Account) => string[]): Set<string> {
  const contested = new Set<string>();
  for (const [label, holders] of groupBy(accounts, labelsOf)) {
    if (holders.length === 1) continue;
    const names = holders.flatMap((holder) => foldedNameOf(holder) ?? []);
    const longest = names.reduce((one, other) => (other.length > one.length ? other : one), '');
    if (names.some((name) => !` ${longest} `.includes(` ${name} `))) contested.add(label);
  }
  return contested;
}

/** Keys each account by its first address that nobody else here has, or else by the values that tell it apart. */
export function assignKeys(accounts: Account[], pageUrl: string, owner?: Account): void {
  const contested = contestedLabels(accounts, (account) => account.urls.map(looseAddress));
  let unnamedCount = 0;
  for (const account of accounts) {
    if (account !== owner) account.urls = account.urls.filter((url) => !contested.has(looseAddress(url)));
    const values = [foldedNameOf(account), account.identifiers.map(labelOfIdentifier).sort()[0]].filter(Boolean);
    account.key = account.urls[0] ?? localKey(pageUrl, values.join(' ') || `unnamed ${++unnamedCount}`);
  }
}
