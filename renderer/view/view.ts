// The window's stores, read and set as the one description of a view.

import type { View } from '../../core/model/graph/view.ts';
import { useNetwork } from '../network/state.ts';
import { useFilter, useSelection } from '../people/selection.ts';

export const VIEW_STORES = [useFilter, useNetwork, useSelection];

export function currentView(): View {
  const { focus, colourBy, measure, isSized, namedTogether } = useNetwork.getState();
  const { people, tie } = useSelection.getState();
  return {
    filter: useFilter.getState(),
    focus,
    appearance: { colourBy, measure, isSized, namedTogether },
    selection: { people: [...people], tie },
  };
}

export function showView({ filter, focus, appearance, selection }: View): void {
  useFilter.setState(filter, true);
  useNetwork.setState({ focus, ...appearance });
  useSelection.setState({ people: new Set(selection.people), tie: selection.tie });
}
