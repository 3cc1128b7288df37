// What the terms of FOAF, Relationship and schema.org mean to Parea.
import type { Identifier, KnownAttribute } from '../../../model/pages/claims.ts';
import type { Method } from '../../../model/pages/evidence.ts';

function byTerm<Meaning extends string>(terms: Partial<Record<Meaning, string>>): Map<string, Meaning> {
  const entries = Object.entries(terms) as [Meaning, string][];
  return new Map(entries.flatMap(([meaning, list]) => list.split(' ').map((term) => [term, meaning])));
}

export function methodOf(term: string): Method {
  return term.startsWith('schema:') ? 'schema.org' : 'foaf';
}

/** By the type's name in lower case, as the graph keeps it. */
export const PERSON_TYPES = new Map([
  ['foaf:person', 'foaf:Person'],
  ['schema:person', 'schema:Person'],
]);

export const PROFILE_TYPES = ['foaf:personalprofiledocument', 'schema:profilepage'];
export const GROUP_TYPE = /^(?:foaf|schema):.*(?:organi[sz]ation|group|corporation|business|project)$/;

export const GIVEN_NAME = ['foaf:givenName', 'foaf:givenname', 'foaf:firstName', 'schema:givenName'];
export const FAMILY_NAME = [
  'foaf:familyName',
  'foaf:family_name',
  'foaf:surname',
  'foaf:lastName',
  'schema:familyName',
];
export const NAME = ['foaf:name', 'schema:name'];
/** Stand in for a name. `member_name` is not in FOAF, but the largest publishers of FOAF use it. */
export const LABEL = ['foaf:member_name', 'rdfs:label'];

export const ATTRIBUTES = byTerm<KnownAttribute>({
  nickname: 'foaf:nick schema:alternateName schema:nickname',
  location: 'foaf:based_near schema:address schema:homeLocation schema:workLocation',
  gender: 'foaf:gender schema:gender',
  birthday: 'foaf:birthday foaf:dateOfBirth schema:birthDate',
  age: 'foaf:age',
  homepage: 'foaf:homepage foaf:weblog',
  photo: 'foaf:img foaf:depiction foaf:image schema:image schema:photo',
  organisation: 'foaf:workplaceHomepage schema:worksFor schema:affiliation schema:memberOf',
  role: 'schema:jobTitle schema:role',
  phone: 'foaf:phone schema:telephone',
  note: 'schema:description',
});

export const MAILBOX = ['foaf:mbox', 'schema:email'];
export const MAILBOX_HASH = 'foaf:mbox_sha1sum';
export const SAME_AS = ['owl:sameAs', 'schema:sameAs'];

export const IDENTIFIERS = byTerm<Identifier['property']>({
  homepage: 'foaf:homepage',
  weblog: 'foaf:weblog',
  openid: 'foaf:openid',
  document: 'rdfs:seeAlso foaf:isPrimaryTopicOf',
});

/** Terms that mean the same as in XFN get XFN's word, so that one filter finds both. */
const TIE_KINDS = byTerm({
  knows: 'foaf:knows schema:knows',
  follows: 'schema:follows',
  friend: 'rel:friendOf schema:friend',
  acquaintance: 'rel:acquaintanceOf schema:acquaintance',
  contact: 'schema:contact',
  colleague: 'rel:colleagueOf schema:colleague schema:colleagues',
  'co-worker': 'rel:worksWith',
  'co-resident': 'rel:livesWith',
  neighbor: 'rel:neighborOf',
  met: 'rel:hasMet',
  spouse: 'rel:spouseOf schema:spouse',
  sibling: 'rel:siblingOf schema:sibling schema:siblings',
  // A kind says what the other end is: someone who is `childOf` another has a parent there.
  parent: 'rel:childOf schema:parent schema:parents',
  child: 'rel:parentOf schema:children',
  kin: 'schema:relatedTo',
});

/** The kind of tie that a property states, if it states one. */
export function tieKindOf(property: string): string | undefined {
  // Relationship's `participant` and `participantIn` link a person to a relationship, not to a person.
  const isRelationship = property.startsWith('rel:') && !property.startsWith('rel:participant');
  return TIE_KINDS.get(property) ?? (isRelationship ? property.slice('rel:'.length).toLowerCase() : undefined);
}
