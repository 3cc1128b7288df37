// Cuts people out of data. JSON, XML and Turtle all come down to items with named values and items inside them.

import { mailboxHashOf } from '../../extract/declared/account.ts';
import { foldName } from '../../greek/fold.ts';
import type { Erased } from '../../store/erasure/erased.ts';
import { ownNamesOf } from '../../store/erasure/erased-accounts.ts';
import { holdsPlaceholder, PLACEHOLDER, REDACTED } from '../../store/erasure/placeholder.ts';
import { replaceSpans } from '../../store/erasure/traces.ts';
import type { Parting } from '../../store/erasure/withhold.ts';
import { normaliseAddress } from '../../url/normalise.ts';

export interface ItemField {
  /** Without a prefix or a namespace. */
  name: string;
  text: string;
  set(text: string): void;
}

export interface DeclaredItem {
  name: string;
  fields: ItemField[];
  items: DeclaredItem[];
}

export interface DataCutting {
  parting: Parting;
  erased: Erased;
  areTheirWords(passage: string): boolean;
}

const ID = /^(?:id|about|url|uri)$/;
const NAME = /^(?:name|nick|preferredUsername)$/;
const AUTHOR = /^(?:author|creator|actor|attributedTo)$/;
const MAILBOX = /^(?:mbox|mbox_sha1sum|email)$/;
const STRUCTURE = /^(?:type|context|xmlns|parseType|datatype|nodeID|lang|version|rel)$/;

export function localName(name: string): string {
  return name.startsWith('xmlns') ? 'xmlns' : name.replace(/^.*[#/:@]/, '');
}

/** Changes the items, and says whether it did. */
export function cutItems(roots: readonly DeclaredItem[], { parting, erased, areTheirWords }: DataCutting): boolean {
  const { url, theirs, others, finder } = parting;
  const theirNames = new Set(theirs.flatMap(ownNamesOf).map(foldName));
  const [theirAddresses, otherAddresses] = [theirs, others].map((some) => new Set(some.flatMap(({ urls }) => urls)));
  const addressIn = ({ name, text }: ItemField) =>
    /^https?:\S+$/.test(text) || (/^(?:id|about|resource|url|href)$/.test(name) && /^[#/.]\S*$/.test(text))
      ? normaliseAddress(text, url)
      : null;
  const isTheirAddress = (address: string | null) =>
    address !== null && (theirAddresses?.has(address) || finder.isTheirs(address));
  const isTheirName = (text: string) => theirNames.has(foldName(text)) || finder.redact(text.trim()) === REDACTED;

  /** Undefined for an item that does not say whose it is. */
  const isTheirs = ({ fields, items }: DeclaredItem): boolean | undefined => {
    const named = (...patterns: RegExp[]) => fields.filter(({ name }) => patterns.some((one) => one.test(name)));
    const addresses = named(ID, AUTHOR).map(addressIn);
    const authors = items.filter(({ name }) => AUTHOR.test(name));
    const isTheirMailbox = ({ text }: ItemField) =>
      [text.trim(), mailboxHashOf(text.trim().replace(/^mailto:/, ''))].some((hash) => erased.hasToken(`mbox ${hash}`));
    if (addresses.some(isTheirAddress) || authors.some(isTheirs) || named(MAILBOX).some(isTheirMailbox)) return true;
    if (addresses.some((address) => address && otherAddresses?.has(address))) return false;
    const names = named(NAME, AUTHOR);
    return names.length + authors.length > 0 ? names.some(({ text }) => isTheirName(text)) : undefined;
  };

  const emptied = (field: ItemField, address: string | null) => {
    if (holdsPlaceholder(field.text) || (address && otherAddresses?.has(address))) return field.text;
    if (address) return isTheirAddress(address) ? finder.placeholderFor(address) : PLACEHOLDER.home;
    if (field.name === 'resource') return PLACEHOLDER.home;
    return NAME.test(field.name) || AUTHOR.test(field.name) ? PLACEHOLDER.name : '';
  };
  const redacted = ({ name, text }: ItemField, address: string | null, isOthers: boolean) => {
    if (address && finder.givesAway(address)) return finder.cutAddress(address);
    if (address || (isOthers && NAME.test(name))) return text;
    if (areTheirWords(text.replace(/<[^<>]*>/g, ' '))) return '';
    return finder.redactCode(replaceSpans(text, finder.spansIn(text), REDACTED));
  };

  let isChanged = false;
  const cut = (item: DeclaredItem, isInTheirs: boolean) => {
    const verdict = isTheirs(item);
    const goes = verdict ?? isInTheirs;
    const isOthers = verdict === false && item.fields.some((field) => otherAddresses?.has(addressIn(field) ?? ''));
    for (const field of item.fields.filter(({ name, text }) => !STRUCTURE.test(name) && text.trim() !== '')) {
      const address = addressIn(field);
      const text = goes ? emptied(field, address) : redacted(field, address, isOthers);
      if (text !== field.text) field.set(text);
      isChanged ||= text !== field.text;
    }
    for (const inner of item.items) cut(inner, goes);
  };
  for (const root of roots) cut(root, false);
  return isChanged;
}
