// ActivityStreams lets a property hold an address, an object or a list of either.
import { normaliseAddress } from '../../../url/normalise.ts';
import { isObject, type JsonObject, listOf, stringsOf } from '../json.ts';

export const ACTIVITY_TYPE = /^application\/(?:activity\+json|ld\+json.*activitystreams)/i;

const NOT_PERSON_TYPES = ['Application', 'Group', 'Organization', 'Service'];

export function typesOf(object: JsonObject): string[] {
  return stringsOf(object.type ?? object['@type']).map((type) => type.replace(/^as:|^.*#/, ''));
}

/** Servers mark a bot as a `Service` or an `Application`. */
export function actorKindOf(object: JsonObject): 'person' | 'not-person' | null {
  const types = typesOf(object);
  if (types.some((type) => NOT_PERSON_TYPES.includes(type))) return 'not-person';
  return types.includes('Person') ? 'person' : null;
}

export function addressesOf(value: unknown): string[] {
  return listOf(value).flatMap((one) => {
    const [written] = stringsOf(isObject(one) ? (one.href ?? one.id ?? one['@id'] ?? one.url) : one);
    return (written && normaliseAddress(written)) || [];
  });
}
