import { useQuery } from '@tanstack/react-query';
import type { ExportScope } from '../../core/model/export.ts';
import { queries } from '../api/queries.ts';
import { useFilter, useSelection } from '../people/selection.ts';

export const EXTENTS = ['everything', 'filtered', 'selection'] as const;
export type ExtentName = (typeof EXTENTS)[number];

type Scope = Partial<Pick<ExportScope, 'filter' | 'selection'>>;

function useExtent(scope: Scope, isOffered: boolean) {
  const { data: size } = useQuery(queries.exports.count.queryOptions({ input: scope, enabled: isOffered }));
  return { scope, isOffered, size };
}

/** The three parts of the graph that can be exported, each with its size. */
export function useExtents() {
  const filter = useFilter();
  const { people, tie } = useSelection();
  const selection = tie ? [tie.from, tie.to] : [...people];
  const isFiltered = Object.values(filter).some((value) => (Array.isArray(value) ? value.length > 0 : value));
  return {
    everything: useExtent({}, true),
    filtered: useExtent({ filter }, isFiltered),
    selection: useExtent({ selection }, selection.length > 0),
  } satisfies Record<ExtentName, unknown>;
}
