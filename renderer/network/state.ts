import type { Focus, MeasureName } from '../../core/model/scene.ts';
import { createProjectStore } from '../api/project-store.ts';

export const COLOURINGS = ['group', 'site', 'method', 'tag', 'measure'] as const;

export interface Look {
  colourBy: (typeof COLOURINGS)[number];
  isSized: boolean;
}

interface NetworkState extends Look {
  focus: Focus;
  measure: MeasureName;
  namedTogether: boolean;
  /** Dragging selects, as it otherwise does only with Shift. */
  isBoxing: boolean;
  tab: 'groups' | 'measures' | 'paths';
}

export const useNetwork = createProjectStore<NetworkState>({
  focus: { kind: 'all' },
  measure: 'degree',
  colourBy: 'group',
  isSized: true,
  namedTogether: false,
  isBoxing: false,
  tab: 'groups',
});

export function setFocus(focus: Focus): void {
  useNetwork.setState({ focus });
}

/** One person is shown with their contacts, and several alone. */
export function showPeople(people: string[]): void {
  setFocus({ kind: 'around', people, steps: people.length === 1 ? 1 : 0 });
}
