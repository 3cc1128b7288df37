import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { CheckedSeed } from '../../../core/model/harvest/harvest.ts';
import { queries } from '../../api/queries.ts';

const TYPING_PAUSE_MS = 250;

function summarise(seeds: CheckedSeed[]) {
  const usable = seeds.flatMap((seed) => (seed.verdict === 'ok' ? [seed] : []));
  return {
    usable: usable.length,
    sites: new Set(usable.map(({ site }) => site)).size,
    private: usable.filter(({ isPrivate }) => isPrivate).length,
    repeated: seeds.filter(({ verdict }) => verdict === 'duplicate').length,
    bad: seeds.filter((seed) => seed.verdict === 'bad'),
  };
}

export type SeedSummary = ReturnType<typeof summarise>;

/** What the engine makes of the list, once the analyst has paused in typing it. */
export function useCheckedSeeds(typed: string) {
  const [text] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const { data, error, isLoading } = useQuery(
    queries.seeds.check.queryOptions({
      input: { text },
      enabled: text !== '',
      select: summarise,
      placeholderData: keepPreviousData,
      gcTime: 0,
      meta: { refreshOn: [] },
    }),
  );
  if (!typed || !text) return { summary: summarise([]), error: null, isLoading: false };
  return { summary: data ?? summarise([]), error, isLoading };
}
