import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Period } from '../../core/model/graph/period.ts';
import type { WindowState } from '../../core/model/graph/view.ts';
import { createProjectStore } from '../api/project-store.ts';
import { queries } from '../api/queries.ts';
import { useFilter } from '../people/selection.ts';

export const useComparison = createProjectStore<WindowState['comparison']>({
  against: null,
  by: 'posts',
});

/** Null unless two periods are being compared. */
export function useAgainst(): Period | null {
  const hasPeriod = useFilter(({ period }) => period !== undefined);
  return useComparison(({ against }) => (hasPeriod ? against : null));
}

/** It does not depend on the period, and so stays while one is dragged. */
export function useTimeline() {
  const { period: _period, undated: _undated, ...input } = useFilter();
  return useQuery(queries.timeline.months.queryOptions({ input, placeholderData: keepPreviousData }));
}
