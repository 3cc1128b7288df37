// No column of people is called `source` or `target`: Gephi would take the table for one of ties.

import { type Person, type PersonTie, type Sighted, valuesOf } from '../model/graph/graph.ts';
import { KNOWN_ATTRIBUTES, RELATIONS, type Relation } from '../model/pages/claims.ts';
import { type ColumnOf, dayOf, joined } from './tabulation.ts';

const HAS_COLUMN = new Set<string>(KNOWN_ATTRIBUTES);

const SIGHTING_COLUMNS: ColumnOf<Sighted>[] = [
  { name: 'first_seen', type: 'string', of: ({ firstSeenAt }) => dayOf(firstSeenAt) },
  { name: 'last_seen', type: 'string', of: ({ lastSeenAt }) => dayOf(lastSeenAt) },
  { name: 'gone', type: 'boolean', harmless: true, of: ({ gone }) => gone },
];

/** So that a hidden list is never read as an empty one. The site's own count could single somebody out. */
function coverageColumns(relation: Relation): ColumnOf<Person>[] {
  const listsOf = (person: Person) => person.coverage.filter((list) => list.relation === relation);
  const sumOf = (counts: (number | null)[]) =>
    counts.reduce((sum, count) => (sum === null || count === null ? null : sum + count), counts.length ? 0 : null);
  return [
    {
      name: `${relation}_coverage`,
      type: 'string',
      harmless: true,
      of: (person) => joined([...new Set(listsOf(person).map(({ state }) => state))]),
    },
    {
      name: `${relation}_seen`,
      type: 'integer',
      of: (person) => sumOf(listsOf(person).flatMap(({ state, seen }) => (seen || state === 'complete' ? seen : []))),
    },
    { name: `${relation}_stated`, type: 'integer', of: (person) => sumOf(listsOf(person).map(({ total }) => total)) },
  ];
}

function otherAttributes(person: Person): string | null {
  return joined(person.attributes.flatMap(({ name, value }) => (HAS_COLUMN.has(name) ? [] : `${name}: ${value}`)));
}

export const PERSON_COLUMNS: ColumnOf<Person>[] = [
  { name: 'url', type: 'string', of: ({ urls }) => urls[0] ?? null },
  { name: 'addresses', type: 'string', of: ({ urls }) => joined(urls) },
  { name: 'sites', type: 'string', of: ({ sites }) => joined(sites) },
  { name: 'methods', type: 'string', harmless: true, of: ({ methods }) => joined(methods) },
  { name: 'has_own_page', type: 'boolean', harmless: true, of: ({ hasOwnPage }) => hasOwnPage },
  ...KNOWN_ATTRIBUTES.map(
    (name): ColumnOf<Person> => ({
      // Gephi and Cytoscape both keep a node's own label under `name`.
      name: name === 'name' ? 'names' : name,
      type: 'string',
      of: (person) => joined(valuesOf(person, name)),
    }),
  ),
  { name: 'other_attributes', type: 'string', of: otherAttributes },
  { name: 'terms', type: 'string', of: ({ terms }) => joined(terms) },
  { name: 'tags', type: 'string', of: ({ tags }) => joined(tags) },
  { name: 'analyst_note', type: 'string', of: ({ notes }) => joined(notes.map(({ text }) => text)) },
  ...RELATIONS.flatMap(coverageColumns),
  ...SIGHTING_COLUMNS,
];

export const TIE_COLUMNS: ColumnOf<PersonTie>[] = [
  { name: 'methods', type: 'string', harmless: true, of: ({ methods }) => joined(methods) },
  { name: 'confidence', type: 'double', harmless: true, of: ({ confidence }) => confidence },
  { name: 'by_hand', type: 'boolean', harmless: true, of: ({ byHand }) => byHand },
  ...SIGHTING_COLUMNS,
];

export const POSTS_COLUMN: ColumnOf<Person> = { name: 'posts', type: 'integer', of: ({ posts }) => posts };

function postDateColumns({ length }: 'YYYY-MM-DD' | 'YYYY-MM'): ColumnOf<PersonTie>[] {
  return [
    { name: 'first_post', type: 'string', of: ({ firstPostDate }) => firstPostDate?.slice(0, length) ?? null },
    { name: 'last_post', type: 'string', of: ({ lastPostDate }) => lastPostDate?.slice(0, length) ?? null },
  ];
}

export const POST_DAY_COLUMNS = postDateColumns('YYYY-MM-DD');
/** For a pseudonymised export: by its day, a post could be looked up on the site. */
export const POST_MONTH_COLUMNS = postDateColumns('YYYY-MM');
