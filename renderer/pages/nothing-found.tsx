import { Button } from '@mantine/core';
import { Files, Hourglass, SearchX } from 'lucide-react';
import { EmptyState } from '../parts/empty-state.tsx';
import { goTo } from '../shell/navigation.ts';
import { useWords } from '../words/words.ts';
import { changeSearch, useSearch } from './search-state.ts';
import { pagesWords } from './words.ts';

export function NothingFound({ searched, waiting }: { searched: number; waiting: number }) {
  const words = useWords(pagesWords);
  const isFiltered = useSearch(({ conditions }) => conditions.length > 0);
  if (searched === 0 && waiting > 0) {
    return (
      <EmptyState icon={Hourglass} title={words.indexing}>
        {words.noPagesWhy}
      </EmptyState>
    );
  }
  if (searched === 0) {
    const toHarvest = <Button onClick={() => goTo('harvest')}>{words.toHarvest}</Button>;
    return (
      <EmptyState icon={Files} title={words.noPages} actions={toHarvest}>
        {words.noPagesWhy}
      </EmptyState>
    );
  }
  const unfilter = isFiltered && (
    <Button variant="default" onClick={() => changeSearch({ conditions: [] })}>
      {words.clearFilters}
    </Button>
  );
  return (
    <EmptyState icon={SearchX} title={words.noResults} actions={unfilter}>
      {isFiltered ? words.noResultsFiltered : words.noResultsWhy}
    </EmptyState>
  );
}
