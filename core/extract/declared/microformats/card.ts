import { unescape as decodeEscapes } from 'node:querystring';
import type { mf2 } from 'microformats-parser';
import type { Account } from '../../../model/pages/claims.ts';
import type { Evidence } from '../../../model/pages/evidence.ts';
import { normaliseAddress } from '../../../url/normalise.ts';
import { collapseSpace } from '../../html/text.ts';
import { addAttribute, addMailbox, newAccount } from '../account.ts';

export type Card = ReturnType<typeof mf2>['items'][number];

/** Links reach the parser absolute. What it resolves against this base was plain text that it took for a link. */
export const TEXT_BASE = 'text://card/';

const ATTRIBUTE_NAMES = new Map([
  ['nickname', 'nickname'],
  ['sex', 'gender'],
  ['gender-identity', 'gender'],
  ['bday', 'birthday'],
  ['photo', 'photo'],
  ['org', 'organisation'],
  ['job-title', 'role'],
  ['tel', 'phone'],
]);
const PLACE_PARTS = ['locality', 'region', 'country-name'];
const NOT_ATTRIBUTES = new Set(['name', 'url', 'uid', 'email', 'adr', ...PLACE_PARTS]);

function textsOf(card: Card, property: string): string[] {
  return (card.properties[property] ?? []).flatMap((value) => {
    const inner = typeof value === 'string' ? value : value.value;
    const text = typeof inner === 'string' ? inner : inner && 'value' in inner ? inner.value : undefined;
    if (typeof text !== 'string') return [];
    return collapseSpace(text.startsWith(TEXT_BASE) ? decodeEscapes(text.slice(TEXT_BASE.length)) : text) || [];
  });
}

export function addressesOf(card: Card, property: string): string[] {
  return textsOf(card, property).flatMap((text) => normaliseAddress(text) ?? []);
}

function namesOf(card: Card): string[] {
  const names = textsOf(card, 'name');
  const parts = ['given-name', 'additional-name', 'family-name'].flatMap((part) => textsOf(card, part));
  return names.length ? names : [parts.join(' ')];
}

function locationsOf(card: Card): string[] {
  const placeOf = (holder: Card) => PLACE_PARTS.flatMap((part) => textsOf(holder, part)).join(', ');
  const nested = (card.properties.adr ?? []).filter((adr) => typeof adr !== 'string' && 'properties' in adr);
  const places = [card, ...nested, ...(card.children ?? []).filter(({ type }) => type?.includes('h-adr'))].map(placeOf);
  return places.some(Boolean) ? places : textsOf(card, 'adr');
}

/** Null for a card that names nobody, or whose name is that of its organisation or its building. */
export function accountOfCard(card: Card, urls: string[], evidence: Evidence): Account | null {
  const [name = ''] = namesOf(card);
  const organisations = ['org', 'organization-name', 'extended-address'].flatMap((one) => textsOf(card, one));
  if (organisations.some((organisation) => organisation.toLowerCase() === name.toLowerCase())) return null;
  if (!name && !textsOf(card, 'nickname').length) return null;

  const account = newAccount(urls.slice(0, 1), evidence);
  addAttribute(account, 'name', name);
  for (const url of urls.slice(1)) addAttribute(account, 'homepage', url);
  for (const location of locationsOf(card)) addAttribute(account, 'location', location);
  for (const mailbox of textsOf(card, 'email')) addMailbox(account, mailbox);
  for (const property of Object.keys(card.properties).filter((one) => !NOT_ATTRIBUTES.has(one))) {
    for (const text of textsOf(card, property)) {
      addAttribute(account, ATTRIBUTE_NAMES.get(property) ?? property, text.replace(/^tel:/, ''));
    }
  }
  return account;
}
