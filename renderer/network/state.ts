import type { Focus } from '../../core/model/graph/scene.ts';
import { type Appearance, appearanceSchema } from '../../core/model/graph/view.ts';
import { createProjectStore } from '../api/project-store.ts';

export interface NetworkState extends Appearance {
  focus: Focus;
  /** Dragging selects, as it otherwise does only with Shift. */
  isBoxing: boolean;
  tab: 'groups' | 'measures' | 'paths';
}

export const useNetwork = createProjectStore<NetworkState>({
  focus: { kind: 'all' },
  ...appearanceSchema.parse({}),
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
