import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { api } from '../api/connection.ts';
import { queries, queryClient } from '../api/queries.ts';
import { useIsFiltered } from '../filter/filter-bar.tsx';
import { useFilter } from '../people/selection.ts';
import { useNetwork } from './state.ts';

/** The scene for the present filter, focus and measure. Work on it can be stopped, and the last one stays meanwhile. */
export function useScene() {
  const { focus, measure } = useNetwork();
  const input = { filter: useFilter(), focus, measure };
  const [stoppedInput, setStoppedInput] = useState('');
  const isStopped = stoppedInput === JSON.stringify(input);
  const key = { queryKey: queries.network.scene.key() };
  const query = useQuery(
    queries.network.scene.queryOptions({ input, enabled: !isStopped, placeholderData: keepPreviousData, gcTime: 0 }),
  );
  const wantsOverview = !useIsFiltered() && !query.data && (focus.kind === 'all' || focus.kind === 'group');
  const last = useQuery(queries.network.lastOverview.queryOptions({ enabled: wantsOverview, gcTime: 0 }));
  const laying = useRef<AbortController>(null);
  const afresh = useMutation({
    async mutationFn() {
      laying.current = new AbortController();
      const { signal } = laying.current;
      await api.network.layOutAfresh(undefined, { signal }).catch((error) => {
        if (!signal.aborted) throw error;
      });
    },
    onSuccess: () => queryClient.invalidateQueries(key),
  });
  return {
    scene: query.data,
    /** Stands in for a large project's first scene. It names nobody. */
    lastOverview: (wantsOverview && !query.error && last.data) || undefined,
    error: query.error,
    isStopped,
    isBusy: query.isFetching || afresh.isPending,
    layOutAfresh: () => afresh.mutate(),
    resume: () => setStoppedInput(''),
    stop() {
      setStoppedInput(JSON.stringify(input));
      laying.current?.abort();
      void queryClient.cancelQueries(key);
    },
  };
}

export type SceneWork = ReturnType<typeof useScene>;
