import type { PersonId } from '../../core/model/graph/graph.ts';
import type { Condition } from '../../core/model/search.ts';
import { createProjectStore } from '../api/project-store.ts';
import { selectPeople } from '../people/selection.ts';
import { goTo } from '../shell/navigation.ts';

export type SearchTab = 'results' | 'hubs' | 'terms';

interface SearchState {
  text: string;
  conditions: Condition[];
  view: SearchTab;
  /** Which run of results is shown, from 1. */
  sheet: number;
}

export const useSearch = createProjectStore<SearchState>({ text: '', conditions: [], view: 'results', sheet: 1 });

/** Any change to what is asked goes back to the best results. */
export function changeSearch(changes: Partial<SearchState>): void {
  useSearch.setState({ sheet: 1, ...changes });
}

export function isSameCondition(one: Condition, other: Condition): boolean {
  return one.field === other.field && one.value === other.value;
}

function without(removed: Condition[]): Condition[] {
  return useSearch.getState().conditions.filter((one) => !removed.some((other) => isSameCondition(one, other)));
}

export function removeCondition(condition: Condition): void {
  changeSearch({ conditions: without([condition]) });
}

export function addConditions(...added: Condition[]): void {
  changeSearch({ conditions: [...without(added), ...added.map(({ field, value }) => ({ field, value }))] });
}

export function showInNetwork(people: PersonId[]): void {
  selectPeople(people);
  goTo('network', { kind: 'people', people });
}

export function inspectVersion(versionId: number): void {
  goTo('inspector', { kind: 'version', versionId, place: null });
}
