// Which resources of a graph are people.
import type { Evidence } from '../../../model/pages/evidence.ts';
import { declaredBy } from '../account.ts';
import { addressIn } from './describe.ts';
import type { RdfGraph, Resource } from './graph.ts';
import {
  FAMILY_NAME,
  GIVEN_NAME,
  GROUP_TYPE,
  methodOf,
  NAME,
  PERSON_TYPES,
  PROFILE_TYPES,
  tieKindOf,
} from './vocabulary.ts';

/** A one-person site often types its author as both, and is then a person. */
export function isGroup({ types }: Resource): boolean {
  return types.some((type) => GROUP_TYPE.test(type)) && !types.some((type) => PERSON_TYPES.has(type));
}

export function isProfileDocument({ types }: Resource): boolean {
  return types.some((type) => PROFILE_TYPES.includes(type));
}

/** The first property that ties a resource to another, from either end. */
export function tiePropertyOf(resource: Resource): string | undefined {
  return [...resource.properties.keys(), ...resource.valueOfProperties].find(tieKindOf);
}

/** A tie may end in plain text: the other person's address or, in schema.org, their name. */
function resolveTieEnds(graph: RdfGraph): void {
  const ends = graph.resources.flatMap(({ properties }) => [...properties].filter(([property]) => tieKindOf(property)));
  for (const [property, values] of ends) {
    for (const value of values.filter(({ resource }) => !resource)) {
      const address = addressIn(value, graph.url);
      if (!address && methodOf(property) === 'foaf') continue;
      value.resource = graph.resource(address ?? undefined, value.place);
      value.resource.valueOfProperties.add(property);
      if (!address) value.resource.properties.set('schema:name', [{ text: value.text, place: value.place }]);
    }
  }
}

/** Drupal makes a bare person of `/user/3#me`, and says all else of their account, `/user/3`. */
function joinOwnAccounts(graph: RdfGraph): void {
  for (const person of graph.resources) {
    const value = person.first('foaf:account');
    const account = value?.resource;
    if (!value || !account?.address || !person.address?.startsWith(`${account.address}#`)) continue;
    person.properties.set('schema:url', [value]);
    person.properties.delete('foaf:account');
    if (!person.first('foaf:nick')) person.properties.set('foaf:nick', account.values(...NAME));
  }
}

/** The term that makes a resource a person: its type, or a property that only people have. */
function personTermOf(resource: Resource): string | undefined {
  const [type] = resource.types.flatMap((one) => PERSON_TYPES.get(one) ?? []);
  if (type || isGroup(resource)) return type;
  // Pages give `parent` and the like to other things too, so the type must not say otherwise.
  if (resource.types.some((one) => one.startsWith('schema:'))) return undefined;
  return tiePropertyOf(resource) ?? [...GIVEN_NAME, ...FAMILY_NAME].find((term) => resource.properties.has(term));
}

/** Each person, with why they are taken for one. */
export function findPersons(graph: RdfGraph): Map<Resource, Evidence> {
  resolveTieEnds(graph);
  if (graph.medium === 'page') joinOwnAccounts(graph);
  const profiles = graph.resources.filter(isProfileDocument);
  const profiled = new Set(profiles.flatMap((profile) => profile.resources('foaf:primaryTopic')));
  const persons = new Map<Resource, Evidence>();
  for (const resource of graph.resources) {
    const isUntypedTopic = profiled.has(resource) && !resource.types.length && resource.properties.size > 0;
    const term = personTermOf(resource) ?? (isUntypedTopic ? 'foaf:primaryTopic' : undefined);
    if (term) persons.set(resource, declaredBy(methodOf(term), term, resource.place));
  }
  return persons;
}
