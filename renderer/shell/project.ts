import { useQuery } from '@tanstack/react-query';
import type { Outputs } from '../../core/api/router.ts';
import { queries } from '../api/queries.ts';

export type OpenProject = NonNullable<Outputs['projects']['current']>;

/** Null when no project is open, and undefined until the engine has said. */
export function useProject(): OpenProject | null | undefined {
  return useQuery(queries.projects.current.queryOptions()).data;
}
