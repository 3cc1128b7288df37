import { createTanstackQueryUtils } from '@orpc/tanstack-query';
import { MutationCache, QueryClient } from '@tanstack/react-query';
import type { Topic } from '../../core/model/announcement.ts';
import { showProblem } from '../parts/notices.tsx';
import { api } from './connection.ts';

declare module '@tanstack/react-query' {
  interface Register {
    /** `refreshOn` replaces the topics that `refresher.ts` would choose. Empty, the query is never run again. */
    queryMeta: { refreshOn?: Topic[] };
    /** Set where the screen shows the problem in place, so that no notice repeats it. */
    mutationMeta: { showsProblem?: boolean };
  }
}

/** `useQuery(queries.projects.recent.queryOptions())`, `useMutation(queries.projects.open.mutationOptions())`. */
export const queries = createTanstackQueryUtils(api);

export const queryClient = new QueryClient({
  defaultOptions: {
    // The engine is on this machine, and says when an answer has changed.
    queries: { staleTime: Number.POSITIVE_INFINITY, retry: false, networkMode: 'always', refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
  mutationCache: new MutationCache({
    onError(error, _input, _result, mutation) {
      if (!mutation.meta?.showsProblem) showProblem(error);
    },
  }),
});
