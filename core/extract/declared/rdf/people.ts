// The one reader of triples: people, ties and same-as links, whatever the syntax was.
import { type Account, type Claims, type Evidence, noClaims } from '../../../model/claims.ts';
import { looseAddress } from '../../../url/normalise.ts';
import { addAttribute, assignKeys, declaredBy, newAccount } from '../account.ts';
import { isSameSite, webAddressOf } from '../addresses.ts';
import type { Reading } from '../reading.ts';
import { addressIn, describe, evidenceOf } from './describe.ts';
import type { Graph, Resource } from './graph.ts';
import { isProfileDocument, personAtTheRoot, personLivingHere, topicsOf } from './owner.ts';
import { FAMILY_NAME, GIVEN_NAME, GROUP_TYPE, methodOf, PERSON_TYPES, SAME_AS, tieKindOf } from './vocabulary.ts';

function isGroup({ types }: Resource): boolean {
  return types.some((type) => GROUP_TYPE.test(type)) && !types.some((type) => PERSON_TYPES.has(type));
}

/** A tie may end in plain text, which is the other person's address or name. */
function resolveTieEnds(graph: Graph): void {
  const ends = graph.resources.flatMap(({ properties }) => [...properties].filter(([property]) => tieKindOf(property)));
  for (const [property, values] of ends) {
    for (const value of values.filter(({ resource, text }) => !resource && text.trim())) {
      const address = addressIn(value, graph.url);
      if (!address && methodOf(property) === 'foaf') continue;
      value.resource = graph.resource(address ?? undefined, value.place);
      value.resource.valueOfProperties.add(property);
      if (!address) value.resource.properties.set('schema:name', [{ text: value.text, place: value.place }]);
    }
  }
}

/** The term that makes a resource a person: its type, or a property that only people have. */
function personTermOf(resource: Resource): string | undefined {
  const [type] = resource.types.flatMap((one) => PERSON_TYPES.get(one) ?? []);
  if (type || isGroup(resource)) return type;
  // schema.org gives `parent` and the like to other things too, so its own type must not say otherwise.
  if (resource.types.some((one) => one.startsWith('schema:'))) return undefined;
  const namePart = [...GIVEN_NAME, ...FAMILY_NAME].find((term) => resource.properties.has(term));
  return [...resource.properties.keys(), ...resource.valueOfProperties].find(tieKindOf) ?? namePart;
}

function findPeople(graph: Graph): Map<Resource, Evidence> {
  const profiled = new Set(
    graph.resources.filter(isProfileDocument).flatMap((one) => one.resources('foaf:primaryTopic')),
  );
  const people = new Map<Resource, Evidence>();
  for (const resource of graph.resources) {
    const isUntypedTopic = profiled.has(resource) && !resource.types.length && resource.properties.size > 0;
    const term = personTermOf(resource) ?? (isUntypedTopic ? 'foaf:primaryTopic' : undefined);
    if (term) people.set(resource, declaredBy(methodOf(term), term, resource.place));
  }
  return people;
}

function addressesOf(resource: Resource, graph: Graph): string[] {
  const stated = resource.values('schema:url').map((value) => addressIn(value, graph.url));
  return [...stated, resource.address].filter((address) => address !== null);
}

/** Templates give an author the address of the publisher, or of the article, when they have no other. */
function borrowedAddresses(graph: Graph): Set<string> {
  const addresses = graph.resources.filter(isGroup).flatMap((group) => addressesOf(group, graph));
  return new Set([graph.url, ...addresses].map(looseAddress));
}

/** A profile page is its owner's address, and whatever else it gives as one is a home page. */
function houseOwner(owner: Account, graph: Graph): void {
  const elsewhere = owner.urls.filter((url) => !isSameSite(url, graph.url));
  for (const url of elsewhere) addAttribute(owner, 'homepage', url);
  const here = owner.urls.filter((url) => !elsewhere.includes(url));
  const [pages, fragments] = [here.filter((url) => !url.includes('#')), here.filter((url) => url.includes('#'))];
  owner.urls = [...new Set([...pages, ...webAddressOf(graph.url), ...fragments])];
}

function addStatements(claims: Claims, accounts: Map<Resource, Account>, graph: Graph): void {
  for (const [person, { key }] of accounts) {
    for (const [property, values] of person.properties) {
      const kind = tieKindOf(property);
      for (const value of values) {
        const other = kind && value.resource && accounts.get(value.resource);
        const url = SAME_AS.includes(property) && addressIn(value, graph.url);
        if (other) claims.ties.push({ from: key, to: other.key, kind, evidence: evidenceOf(property, value) });
        if (url) claims.sameAs.push({ account: key, url, kind: 'same-as', evidence: evidenceOf(property, value) });
      }
    }
  }
}

/** A group's own file may say that it is no person. What a document says of other sites is not taken. */
function groupAddresses(group: Resource, graph: Graph): string[] {
  const homes = group.values('foaf:homepage', 'foaf:weblog').flatMap((value) => addressIn(value, graph.url) ?? []);
  return [...webAddressOf(graph.url), ...addressesOf(group, graph), ...homes].filter((url) =>
    isSameSite(url, graph.url),
  );
}

export function readPeople(graph: Graph): Reading {
  resolveTieEnds(graph);
  const people = findPeople(graph);
  const topics = topicsOf(graph);
  const group = topics[0] && isGroup(topics[0]) ? topics[0] : undefined;
  const candidates = group ? [] : [...people.keys()];
  const profiled = (group ? [] : topics).find((topic) => people.has(topic)) ?? personLivingHere(graph, candidates);
  const ownerResource = profiled ?? personAtTheRoot(graph, candidates);

  const borrowed = borrowedAddresses(graph);
  const accounts = new Map<Resource, Account>();
  for (const [person, evidence] of people) {
    const isOwn = (url: string) =>
      person === ownerResource || evidence.method === 'foaf' || !borrowed.has(looseAddress(url));
    const account = newAccount(addressesOf(person, graph).filter(isOwn), evidence);
    describe(account, person, graph.url);
    const isEmpty = !account.urls.length && !account.attributes.length && !account.identifiers.length;
    if (!isEmpty || [...person.properties.keys(), ...person.valueOfProperties].some(tieKindOf))
      accounts.set(person, account);
  }

  const owner = ownerResource && accounts.get(ownerResource);
  if (owner && graph.medium === 'file') {
    // This is how a friend's `rdfs:seeAlso` finds its way to this account.
    for (const value of webAddressOf(graph.url)) owner.identifiers.push({ property: 'document', value });
  } else if (owner && profiled && (owner.evidence.method !== 'foaf' || !owner.urls.length)) {
    houseOwner(owner, graph);
  }
  assignKeys([...accounts.values()], graph.url, owner);

  const claims: Claims = { ...noClaims(), owner: owner?.key ?? null, accounts: [...accounts.values()] };
  addStatements(claims, accounts, graph);
  if (owner && graph.medium === 'file' && !graph.obstacle && claims.ties.some(({ from }) => from === owner.key)) {
    claims.lists.push({ account: owner.key, relation: 'friends', total: null, next: null, hidden: false });
  }
  if (group && graph.medium === 'file') claims.notPeople = groupAddresses(group, graph);
  return { ...claims, obstacle: graph.obstacle };
}
