import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Period } from '../../core/model/graph/period.ts';
import type { ComparisonRequest } from '../../core/model/graph/timeline.ts';
import { createProjectStore } from '../api/project-store.ts';
import { queries } from '../api/queries.ts';
import { useFilter } from '../people/selection.ts';

/** `against` is the period with which the filter's is compared, if any. */
export const useComparison = createProjectStore<{ against: Period | null; by: ComparisonRequest['by'] }>({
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
