import { Button, Group, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { FilterX, ListFilter } from 'lucide-react';
import { useState } from 'react';
import { isFiltered as asksAnything } from '../../core/model/graph/graph.ts';
import { queries } from '../api/queries.ts';
import { IconButton } from '../parts/icon-button.tsx';
import { clearFilter, useFilter } from '../people/selection.ts';
import { PeriodChip } from '../timeline/period-chip.tsx';
import { useVocabulary } from '../words/vocabulary.ts';
import { useWords } from '../words/words.ts';
import { AboutChip } from './about-chip.tsx';
import { IsFolded } from './chip.tsx';
import { ListChip } from './list-chip.tsx';
import { ConfidenceChip, DateChip, DegreeChip, WeightChip } from './range-chips.tsx';
import { filterWords } from './words.ts';

const NOTHING = { people: 0, ties: 0 };

export function useIsFiltered(): boolean {
  return asksAnything(useFilter());
}

/** The filter that the table, the drawing and exports share, with the count of what it keeps. */
export function FilterBar() {
  const words = useWords(filterWords);
  const vocabulary = useVocabulary();
  const filter = useFilter();
  const isFiltered = useIsFiltered();
  const [showsAll, setShowsAll] = useState(false);
  const { data } = useQuery(queries.network.counts.queryOptions({ input: filter, placeholderData: keepPreviousData }));
  const all = data && {
    people: data.all.people + (filter.includeGone ? data.gone.people : 0),
    ties: data.all.ties + (filter.includeGone ? data.gone.ties : 0),
  };
  return (
    <Group role="group" aria-label={words.filters} gap={2} mih={30} flex={1}>
      <ListFilter size={16} color="var(--mantine-color-dimmed)" style={{ marginInline: 4 }} />
      <PeriodChip />
      <AboutChip />
      <ListChip field="kinds" nameOf={vocabulary.tieKind} />
      <WeightChip />
      <ListChip field="sites" />
      <ListChip field="tags" />
      <IsFolded value={!showsAll}>
        <ListChip field="methods" nameOf={vocabulary.method} />
        <ConfidenceChip />
        <ListChip field="terms" />
        <DateChip gone={data?.gone ?? NOTHING} />
        <DegreeChip />
      </IsFolded>
      <Button
        size="compact-sm"
        fz="xs"
        c="dimmed"
        variant="subtle"
        aria-expanded={showsAll}
        onClick={() => setShowsAll(!showsAll)}
      >
        {showsAll ? words.fewerFilters : words.moreFilters}
      </Button>
      {isFiltered && <IconButton icon={FilterX} label={words.clear} onClick={clearFilter} />}
      <Text size="xs" fw={500} ml="auto" pl="xs" style={{ fontVariantNumeric: 'tabular-nums' }}>
        {all && (isFiltered ? words.countsOf(data.kept, all) : words.counts(all))}
      </Text>
    </Group>
  );
}
