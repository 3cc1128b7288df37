import { Button } from '@mantine/core';
import { CalendarOff, FilterX, Route, Waypoints } from 'lucide-react';
import type { Focus } from '../../core/model/graph/scene.ts';
import { useIsFiltered } from '../filter/filter-bar.tsx';
import { filterWords } from '../filter/words.ts';
import { EmptyState } from '../parts/empty-state.tsx';
import { clearFilter, useFilter } from '../people/selection.ts';
import { goTo } from '../shell/navigation.ts';
import { timelineWords } from '../timeline/words.ts';
import { useWords } from '../words/words.ts';
import { networkWords } from './words.ts';

export function NothingDrawn({ focus }: { focus: Focus }) {
  const { empty, toHarvest } = useWords(networkWords);
  const { clear } = useWords(filterWords);
  const isFiltered = useIsFiltered();
  const { period } = useFilter();
  const ofPeriod = useWords(timelineWords);
  if (period && focus.kind !== 'paths') {
    return (
      <EmptyState icon={CalendarOff} title={ofPeriod.empty}>
        {ofPeriod.emptyHint}
      </EmptyState>
    );
  }
  const kind = focus.kind === 'paths' ? 'noPath' : isFiltered ? 'filtered' : focus.kind === 'all' ? 'nobody' : 'gone';
  const icon = { noPath: Route, filtered: FilterX, nobody: Waypoints, gone: Waypoints }[kind];
  const action = isFiltered ? (
    <Button onClick={clearFilter}>{clear}</Button>
  ) : (
    kind === 'nobody' && <Button onClick={() => goTo('harvest')}>{toHarvest}</Button>
  );
  return (
    <EmptyState icon={icon} title={empty[kind].title} actions={action}>
      {empty[kind].text}
    </EmptyState>
  );
}
