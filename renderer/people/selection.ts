// What is selected and what is filtered. The table, the drawing and the export dialog all share them.

import type { Filter, PersonId, TieEnds } from '../../core/model/graph/graph.ts';
import { createProjectStore } from '../api/project-store.ts';

/** Some people, or one tie, or nothing. */
interface Selection {
  people: ReadonlySet<PersonId>;
  tie: TieEnds | null;
}

export const useSelection = createProjectStore<Selection>({ people: new Set(), tie: null });

export function selectPeople(people: Iterable<PersonId>): void {
  useSelection.setState({ people: new Set(people), tie: null });
}

export function togglePerson(id: PersonId): void {
  const people = new Set(useSelection.getState().people);
  if (!people.delete(id)) people.add(id);
  selectPeople(people);
}

export function selectTie({ from, to, kind }: TieEnds): void {
  useSelection.setState({ people: new Set(), tie: { from, to, kind } });
}

export function clearSelection(): void {
  selectPeople([]);
}

export const useFilter = createProjectStore<Filter>({});

/** Changes the given fields and keeps the rest. */
export function setFilter(changes: Filter): void {
  useFilter.setState(changes);
}

export function clearFilter(): void {
  useFilter.setState({}, true);
}
