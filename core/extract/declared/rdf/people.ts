// The one reader of triples: people, ties and same-as links, whatever the syntax was.
import { type Account, type Claims, noClaims } from '../../../model/pages/claims.ts';
import type { Evidence } from '../../../model/pages/evidence.ts';
import { looseAddress, pageOfAddress } from '../../../url/normalise.ts';
import { addAttribute, assignKeys, newAccount } from '../account.ts';
import { isSameAddress, isSameSite, webAddressOf } from '../addresses.ts';
import { userFolderOf } from '../home.ts';
import type { DeclaredClaims } from '../reading.ts';
import { addressIn, describe, evidenceOf } from './describe.ts';
import type { RdfGraph, Resource } from './graph.ts';
import { findPersons, isGroup, tiePropertyOf } from './persons.ts';
import { type PageHints, subjectOf } from './subject.ts';
import { SAME_AS, tieKindOf } from './vocabulary.ts';

/**
 * Plug-ins make up an id for each node of a page's schema.org graph, such as `/#/schema/person/9f3c` or
 * `/a-post/#author`. It is an address only as far as it names a user's page, or a person at a site's front page.
 */
function addressOfId({ address, types }: Resource, graph: RdfGraph): string | null {
  if (!address?.includes('#') || graph.medium === 'file' || !types.includes('schema:person')) return address;
  const page = pageOfAddress(address);
  const { pathname, hash } = new URL(address);
  if (userFolderOf(page) === page.replace(/\/$/, '')) return page;
  return hash.includes('/') || (pathname !== '/' && isSameAddress(page, graph.url)) ? null : address;
}

function addressesOf(resource: Resource, graph: RdfGraph): string[] {
  // Only the first, because pages put several authors, each with a link, into one item.
  const stated = resource.first('schema:url');
  return [stated ? addressIn(stated, graph.url) : null, addressOfId(resource, graph)].filter(
    (address) => address !== null,
  );
}

/** Templates give an author the address of the publisher, or of the article, when they have no other. */
function borrowedAddresses(graph: RdfGraph): Set<string> {
  const addresses = graph.resources.filter(isGroup).flatMap((group) => addressesOf(group, graph));
  return new Set([graph.url, ...addresses].map(looseAddress));
}

/** A profile page is its owner's address, and whatever else it gives as one is a home page. */
function houseOwner(owner: Account, graph: RdfGraph): void {
  const elsewhere = owner.urls.filter((url) => !isSameSite(url, graph.url));
  for (const url of elsewhere) addAttribute(owner, 'homepage', url);
  const here = owner.urls.filter((url) => !elsewhere.includes(url));
  const [pages, fragments] = [here.filter((url) => !url.includes('#')), here.filter((url) => url.includes('#'))];
  owner.urls = [...new Set([...pages, ...webAddressOf(graph.url), ...fragments])];
}

function addStatements(claims: Claims, accounts: Map<Resource, Account>, graph: RdfGraph): void {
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
function groupAddresses(group: Resource, graph: RdfGraph): string[] {
  const homes = group.values('foaf:homepage', 'foaf:weblog').flatMap((value) => addressIn(value, graph.url) ?? []);
  return [...webAddressOf(graph.url), ...addressesOf(group, graph), ...homes].filter((url) =>
    isSameSite(url, graph.url),
  );
}

/** Leaves out a person of whom nothing at all is said. */
function accountsOf(persons: Map<Resource, Evidence>, graph: RdfGraph, owner?: Resource): Map<Resource, Account> {
  const borrowed = borrowedAddresses(graph);
  const accounts = new Map<Resource, Account>();
  for (const [person, evidence] of persons) {
    const isOwn = (url: string) => person === owner || evidence.method === 'foaf' || !borrowed.has(looseAddress(url));
    const account = newAccount(addressesOf(person, graph).filter(isOwn), evidence);
    describe(account, person, graph.url);
    const { urls, attributes, identifiers } = account;
    if (urls.length || attributes.length || identifiers.length || tiePropertyOf(person)) accounts.set(person, account);
  }
  return accounts;
}

export function readPeople(graph: RdfGraph, hints: PageHints = { title: '', isProfile: false }): DeclaredClaims {
  const persons = findPersons(graph);
  const subject = subjectOf(graph, [...persons.keys()], hints);
  const accounts = accountsOf(persons, graph, subject?.resource);
  const owner = subject && accounts.get(subject.resource);
  const isFile = graph.medium === 'file';
  if (owner && isFile) {
    // This is how a friend's `rdfs:seeAlso` finds its way to this account.
    for (const value of webAddressOf(graph.url)) owner.identifiers.push({ property: 'document', value });
  } else if (owner && subject.isStated && (owner.evidence.method !== 'foaf' || !owner.urls.length)) {
    houseOwner(owner, graph);
  }
  assignKeys([...accounts.values()], graph.url, owner);

  const claims: Claims = { ...noClaims(), owner: owner?.key ?? null, accounts: [...accounts.values()] };
  addStatements(claims, accounts, graph);
  if (isFile && owner && !graph.obstacle && claims.ties.some(({ from }) => from === owner.key)) {
    claims.lists.push({ account: owner.key, relation: 'friends', total: null, next: null, hidden: false });
  }
  if (isFile && subject && isGroup(subject.resource)) claims.notPeople = groupAddresses(subject.resource, graph);
  return { ...claims, obstacle: graph.obstacle };
}
