import { createHash } from 'node:crypto';
import type { Annotations } from '../model/graph/annotations.ts';
import type { Details, ExportScope } from '../model/graph/export.ts';
import type { Graph, Person, PersonId, PersonTie } from '../model/graph/graph.ts';
import type { History } from '../network/time/history.ts';
import { PERSON_COLUMNS, POST_DAY_COLUMNS, POST_MONTH_COLUMNS, POSTS_COLUMN, TIE_COLUMNS } from './columns.ts';
import { screenFor, withAskedDetails } from './details/screen.ts';
import { harmlessKind, type Pseudonym } from './pseudonyms.ts';
import type { ColumnOf, Tabulation } from './tabulation.ts';

export type PrivacyOptions = Details & Pick<ExportScope, 'pseudonymise'>;

/** Unkeyed, so that a named export cannot be joined by id to a pseudonymised one of the same project. */
export function openId(person: PersonId): string {
  return `n${createHash('sha256').update(person).digest('hex').slice(0, 16)}`;
}

function personColumns(
  people: readonly Person[],
  annotations: Annotations,
  privacy: PrivacyOptions,
): ColumnOf<Person>[] {
  const isAllowed = ({ name, harmless }: ColumnOf<Person>) => !privacy.pseudonymise || harmless || name === 'tags';
  const measures = annotations.measures.map(
    ({ name, type, values }): ColumnOf<Person> => ({ name, type, of: ({ id }) => values.get(id) ?? null }),
  );
  const isFilled = (column: ColumnOf<Person>) => people.some((person) => column.of(person) !== null);
  const counts = people.some(({ posts }) => posts > 0) ? [POSTS_COLUMN] : [];
  return [...PERSON_COLUMNS.filter(isAllowed), ...counts, ...measures].filter(isFilled);
}

function tieColumns(ties: readonly PersonTie[], { pseudonymise }: PrivacyOptions): ColumnOf<PersonTie>[] {
  const dates = pseudonymise ? POST_MONTH_COLUMNS : POST_DAY_COLUMNS;
  return [
    ...TIE_COLUMNS.filter(({ harmless }) => harmless || !pseudonymise),
    ...(ties.some(({ firstPostDate }) => firstPostDate) ? dates : []),
  ];
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Decides all that an export says. A format only writes it down. */
export function tabulate(
  graph: Graph,
  annotations: Annotations,
  privacy: PrivacyOptions,
  pseudonymOf: (person: PersonId) => Pseudonym,
  history?: History,
): Tabulation {
  const { pseudonymise } = privacy;
  const screenKind = screenFor(privacy);

  // The graph is in order of address, which would give pseudonyms away. Rows go out in order of their new ids.
  const people = graph.people
    .map((whole) => {
      const screen = screenFor(privacy, whole.attributes);
      const naming = pseudonymise ? pseudonymOf(whole.id) : { id: openId(whole.id), label: screen(whole.label) };
      return { person: withAskedDetails(whole, privacy), screen, ...naming };
    })
    .sort((a, b) => compareText(a.id, b.id));
  const rowOf = new Map(people.map(({ person }, row) => [person.id, row]));
  const ties = graph.ties
    .map((tie) => ({ tie, from: rowOf.get(tie.from) ?? -1, to: rowOf.get(tie.to) ?? -1 }))
    .sort((a, b) => a.from - b.from || a.to - b.to);

  const nodeColumns = personColumns(
    people.map(({ person }) => person),
    annotations,
    privacy,
  );
  const edgeColumns = tieColumns(graph.ties, privacy);
  return {
    hasMonths: history !== undefined,
    nodeColumns,
    edgeColumns,
    *nodes() {
      for (const { person, screen, id, label } of people) {
        const fields = nodeColumns
          .map(({ of }) => of(person))
          .map((field) => (typeof field === 'string' ? screen(field) : field));
        yield { id, label, fields, mark: annotations.marks.get(person.id), months: history?.ofPerson(person.id) };
      }
    },
    *edges() {
      for (const [row, { tie, from, to }] of ties.entries()) {
        const [source, target] = [people[from]?.id, people[to]?.id];
        if (!source || !target) throw new Error('A tie has an end outside its graph.');
        const kind = pseudonymise ? harmlessKind(tie.kind) : screenKind(tie.kind);
        const fields = edgeColumns.map(({ of }) => of(tie));
        yield { id: `e${row}`, source, target, kind, weight: tie.weight, fields, months: history?.ofTie(tie) };
      }
    },
  };
}
