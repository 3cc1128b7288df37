import { useQuery } from '@tanstack/react-query';
import type { HarvestStatus } from '../../core/model/harvest/harvest.ts';
import { queries } from '../api/queries.ts';

export function useStatus() {
  return useQuery(queries.harvest.status.queryOptions());
}

export function isUnderWay({ phase }: HarvestStatus): boolean {
  return phase === 'running' || phase === 'offline';
}
