// WebFinger answers, actors, and their followers and following. Posts are never read.
import { addressOfKey, type Claims, type ListOf, noClaims } from '../../../model/pages/claims.ts';
import type { Source } from '../../../model/pages/findings.ts';
import { mergeClaims } from '../../merge.ts';
import { isSameSite } from '../addresses.ts';
import { isObject, type JsonObject, listOf, stringsOf } from '../json.ts';
import { accountOfActor, claimsOfActor, urlsOfActor } from './actor.ts';
import { isCollection, readCollection } from './collection.ts';
import { ACTIVITY_TYPE, actorKindOf, addressesOf } from './values.ts';

/** RFC 7033 only recommends `subject`. */
function isWebFinger({ subject, links }: JsonObject, contentType: string | null): boolean {
  return Array.isArray(links) && (typeof subject === 'string' || /^application\/jrd\+json/i.test(contentType ?? ''));
}

export function isActivityPub(document: unknown, { contentType, list }: Source): document is JsonObject {
  if (!isObject(document)) return false;
  const contexts = listOf(document['@context']).map((context) => (isObject(context) ? context['@vocab'] : context));
  return (
    stringsOf(contexts).some((context) => context.includes('/ns/activitystreams')) ||
    ACTIVITY_TYPE.test(contentType ?? '') ||
    isWebFinger(document, contentType) ||
    (list !== undefined && isCollection(document))
  );
}

function readWebFinger({ links }: JsonObject): Claims {
  const actors = listOf(links).filter(
    (link) => isObject(link) && link.rel === 'self' && ACTIVITY_TYPE.test(stringsOf(link.type)[0] ?? ''),
  );
  return { ...noClaims(), leads: addressesOf(actors).map((url) => ({ url, role: 'document' })) };
}

/** An actor gives each list as an address, or now and then embeds it. */
function readListOfActor(collection: unknown, list: ListOf, pageUrl: string): Claims {
  if (isObject(collection) && (collection.first ?? collection.orderedItems ?? collection.items)) {
    return readCollection(collection, list, pageUrl);
  }
  const next = addressesOf(collection).find((url) => isSameSite(url, list.account));
  if (!next) return noClaims();
  const lists = [{ ...list, total: null, next, hidden: false }];
  return { ...noClaims(), lists, leads: [{ url: next, role: 'contacts', list }] };
}

function readActor(actor: JsonObject, id: string, pageUrl: string): Claims {
  const isPerson = actorKindOf(actor) === 'person';
  if (new URL(id).origin !== new URL(pageUrl).origin) {
    // Anyone can serve a copy. It mentions the account, and only the original speaks for it.
    const accounts = isPerson ? [accountOfActor({ ...actor, url: null }, id)] : [];
    return { ...noClaims(), accounts, leads: [{ url: id, role: 'document' }] };
  }
  if (!isPerson) return { ...noClaims(), notPeople: urlsOfActor(actor, id) };
  const lists = (['following', 'followers'] as const).map((relation) =>
    readListOfActor(actor[relation], { account: id, relation }, pageUrl),
  );
  return mergeClaims(claimsOfActor(actor, id), ...lists);
}

export function readActivityPub(document: JsonObject, { url, contentType, list }: Source): Claims {
  if (isWebFinger(document, contentType)) return readWebFinger(document);
  const [id] = addressesOf(document.id ?? document['@id']);
  if (id && actorKindOf(document)) return readActor(document, id, url);
  // Without the list that led here, a collection could as well be one of posts.
  const isActorsList = list && addressOfKey(list.account) && isSameSite(url, list.account);
  return isActorsList && isCollection(document) ? readCollection(document, list, url) : noClaims();
}
