import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ExportScope } from '../../core/model/graph/export.ts';
import { isFiltered } from '../../core/model/graph/graph.ts';
import { queries } from '../api/queries.ts';
import { useNavigation } from '../shell/navigation.ts';
import { currentView } from '../view/view.ts';

export const EXTENTS = ['everything', 'filtered', 'drawn', 'selection'] as const;
export type ExtentName = (typeof EXTENTS)[number];

type ExtentScope = Partial<Pick<ExportScope, 'filter' | 'focus' | 'selection'>>;

function useExtent(scope: ExtentScope, isOffered: boolean) {
  const { data: size } = useQuery(queries.exports.count.queryOptions({ input: scope, enabled: isOffered }));
  return { scope, isOffered, size };
}

/** The parts of the view that can be exported, each with its size, and the one that the screen shows. */
export function useExtents() {
  const [
    {
      filter,
      focus,
      appearance,
      selection: { people, tie },
    },
  ] = useState(currentView);
  const isOnMap = useNavigation(({ screen }) => screen === 'network');
  const selection = tie ? [tie.from, tie.to] : people;
  const extents = {
    everything: useExtent({}, true),
    filtered: useExtent({ filter }, isFiltered(filter)),
    drawn: useExtent({ filter, focus }, focus.kind !== 'all'),
    selection: useExtent({ filter, focus, selection }, selection.length > 0),
  } satisfies Record<ExtentName, unknown>;
  const measured: ExtentName = extents.filtered.isOffered ? 'filtered' : 'everything';
  const shown: ExtentName = isOnMap && extents.drawn.isOffered ? 'drawn' : measured;
  return { extents, appearance, shown, measuredPeople: extents[measured].size?.people };
}
