import { type Account, type Claims, noClaims, type SameAs } from '../../../model/pages/claims.ts';
import { normaliseAddress } from '../../../url/normalise.ts';
import { attributeOf, type Element, isElement, tokensOf } from '../../html/tree.ts';
import { addAttribute, declaredBy, newAccount } from '../account.ts';
import { isSameSite } from '../addresses.ts';
import { elementOfMarkup, isObject, type JsonObject, listOf, stringsOf, textOfMarkup } from '../json.ts';
import { addressesOf } from './values.ts';

/** Further profile fields are not read. Servers allow from four to a few dozen. */
const MAX_PROFILE_FIELDS = 50;

function fieldsOf(actor: JsonObject): JsonObject[] {
  return listOf(actor.attachment).filter(isObject).slice(0, MAX_PROFILE_FIELDS);
}

function markupOfField(field: JsonObject): string {
  return stringsOf(field.value ?? field.content)[0] ?? '';
}

/** The profile address first. One on another site is only the actor's claim. */
export function urlsOfActor(actor: JsonObject, id: string): string[] {
  return [...addressesOf(actor.url).filter((url) => isSameSite(url, id)), id];
}

export function accountOfActor(actor: JsonObject, id: string): Account {
  const account = { ...newAccount(urlsOfActor(actor, id), declaredBy('activitypub', 'actor')), key: id };
  const text = (property: string) => stringsOf(actor[property])[0];
  const [translatedName] = isObject(actor.nameMap) ? stringsOf(Object.values(actor.nameMap)) : [];
  addAttribute(account, 'name', text('name') ?? translatedName);
  addAttribute(account, 'nickname', text('preferredUsername'));
  addAttribute(account, 'note', textOfMarkup(text('summary') ?? ''));
  addAttribute(account, 'joined', text('published'));
  addAttribute(account, 'birthday', text('vcard:bday'));
  addAttribute(account, 'location', text('vcard:Address'));
  addAttribute(account, 'photo', addressesOf(listOf(actor.icon).map((icon) => (isObject(icon) ? icon.url : icon)))[0]);
  for (const url of addressesOf(actor.url)) if (!isSameSite(url, id)) addAttribute(account, 'homepage', url);
  for (const field of fieldsOf(actor)) {
    const label = stringsOf(field.name)[0]?.trim();
    const value = textOfMarkup(markupOfField(field)) || stringsOf(field.href)[0];
    if (label) addAttribute(account, label, value, declaredBy('activitypub', 'attachment'));
  }
  // Mastodon also sends false for a flag that was never set. Software that has no such flag sends none.
  return actor.discoverable === false ? { ...account, optedOut: true } : account;
}

function meLinksIn(element: Element): string[] {
  const url = tokensOf(element, 'rel').includes('me') && normaliseAddress(attributeOf(element, 'href') ?? '');
  return url ? [url] : element.childNodes.filter(isElement).flatMap(meLinksIn);
}

function meLinksOfField(field: JsonObject): string[] {
  if (stringsOf(field.rel).some((rel) => rel.split(' ').includes('me'))) return addressesOf(field.href);
  const element = elementOfMarkup(markupOfField(field));
  return element ? meLinksIn(element) : [];
}

/** The actor as the owner of its own document, with its other identities. */
export function claimsOfActor(actor: JsonObject, id: string): Claims {
  const account = accountOfActor(actor, id);
  // The profile page names the same document as its alternate.
  account.identifiers.push({ property: 'document', value: id });
  const claim = (urls: string[], kind: SameAs['kind'], rule: string) =>
    urls.map((url) => ({ account: id, url, kind, evidence: declaredBy('activitypub', rule) }));
  const otherActors = [
    ...claim(addressesOf(actor.alsoKnownAs), 'also-known-as', 'alsoKnownAs'),
    ...claim(addressesOf(actor.movedTo), 'moved-to', 'movedTo'),
  ];
  return {
    ...noClaims(),
    owner: id,
    accounts: [account],
    sameAs: [...otherActors, ...claim(fieldsOf(actor).flatMap(meLinksOfField), 'rel-me', 'rel-me')],
    leads: otherActors.map(({ url }) => ({ url, role: 'document' })),
  };
}
