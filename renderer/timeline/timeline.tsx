import { Button, Group, Text } from '@mantine/core';
import { useIsFetching } from '@tanstack/react-query';
import { ArrowLeftRight, Pause, Play, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { type MonthSpan, monthNumberOf, periodOf, spanOf } from '../../core/model/graph/months.ts';
import type { Timeline as Months } from '../../core/model/graph/timeline.ts';
import { formatPeriod } from '../../core/words/period.ts';
import { queries } from '../api/queries.ts';
import { IconButton } from '../parts/icon-button.tsx';
import { MonthChart } from '../parts/month-chart.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { clearSelection, setFilter, useFilter } from '../people/selection.ts';
import { useFormat, useWords } from '../words/words.ts';
import { type Band, Brush } from './brush.tsx';
import { firstCompared, within } from './spans.ts';
import { useAgainst, useComparison, useTimeline } from './state.ts';
import classes from './timeline.module.css';
import { UndatedBox } from './undated.tsx';
import { usePlaying } from './use-playing.ts';
import { timelineWords } from './words.ts';

const CHART_HEIGHT = 70;

/** A dragged band follows the pointer at once, and `commit` follows as fast as the engine answers. */
function useDragged(isBusy: boolean, commit: (span: MonthSpan) => void) {
  const [dragged, setDragged] = useState<MonthSpan | null>(null);
  const change = (span: MonthSpan, isDragging: boolean) => {
    setDragged(isDragging ? span : null);
    if (!isDragging) commit(span);
  };
  useEffect(() => {
    if (dragged && !isBusy) change(dragged, false);
  });
  return [dragged, change] as const;
}

function DatedTimeline({ timeline, isBusy }: { timeline: Months; isBusy: boolean }) {
  const words = useWords(timelineWords);
  const format = useFormat();
  const { period } = useFilter();
  const against = useAgainst();
  const { months, posts, people, undated } = timeline;
  const first = monthNumberOf(months[0] ?? '');
  const whole = { first, last: first + months.length - 1 };
  const chosen = period ? within(spanOf(period, whole), whole) : null;
  const { isPlaying, play, pause } = usePlaying(chosen, whole, isBusy);
  const [dragged, drag] = useDragged(isBusy, (span) => setFilter({ period: periodOf(span) }));

  const stopComparing = () => useComparison.setState({ against: null });
  const clear = () => {
    pause();
    stopComparing();
    setFilter({ period: undefined, undated: undefined });
  };
  const compare = () => {
    const spans = firstCompared(chosen, whole);
    if (spans.shown !== chosen) setFilter({ period: periodOf(spans.shown) });
    useComparison.setState({ against: periodOf(spans.against) });
    clearSelection();
  };
  const bands: [Band, ...Band[]] = [
    {
      name: 'shown',
      span: dragged ?? chosen,
      onClear: clear,
      onChange(span, isDragging) {
        pause();
        drag(span, isDragging);
      },
    },
  ];
  const isBeingCompared = useIsFetching({ queryKey: queries.timeline.compare.key() }) > 0;
  const [draggedAgainst, dragAgainst] = useDragged(isBeingCompared, (span) =>
    useComparison.setState({ against: periodOf(span) }),
  );
  if (against) {
    const span = draggedAgainst ?? within(spanOf(against, whole), whole);
    bands.push({ name: 'against', span, onChange: dragAgainst, onClear: stopComparing });
  }
  const shown = dragged ? periodOf(dragged) : period;

  return (
    <section className={classes.timeline} aria-label={words.timeline}>
      <div className={classes.months}>
        <Group gap={4} wrap="nowrap">
          <IconButton
            icon={isPlaying ? Pause : Play}
            label={isPlaying ? words.pause : words.play}
            disabled={months.length < 2}
            onClick={isPlaying ? pause : play}
          />
          <Text size="sm" fw={600} role="status" flex="none">
            {shown ? formatPeriod(shown, format) : words.allTime}
          </Text>
          {shown && <IconButton icon={X} label={words.clear} onClick={clear} />}
          <Text size="xs" c="dimmed" truncate flex={1} pl={4}>
            {shown ? against && words.against(formatPeriod(against, format)) : words.hint}
          </Text>
          <Button
            size="compact-xs"
            flex="none"
            variant={against ? 'outline' : 'default'}
            leftSection={<ArrowLeftRight size={13} />}
            aria-pressed={against !== null}
            disabled={months.length < 2}
            onClick={against ? stopComparing : compare}
          >
            {words.compare}
          </Button>
        </Group>
        <MonthChart
          months={months}
          series={[
            { label: words.posts, values: posts, shape: 'bars' },
            { label: words.people, values: people, shape: 'line' },
          ]}
          label={words.chart(formatPeriod(periodOf(whole), format))}
          height={CHART_HEIGHT}
        >
          <Brush whole={whole} bands={bands} />
        </MonthChart>
      </div>
      <UndatedBox undated={undated} />
    </section>
  );
}

/** Under the map of a project that has posts. `isBusy` says that the map has not yet caught up. */
export function Timeline({ isBusy }: { isBusy: boolean }) {
  const words = useWords(timelineWords);
  const { data, error } = useTimeline();
  if (error) return <ProblemAlert problem={error} />;
  if (data && data.months.length > 0) return <DatedTimeline timeline={data} isBusy={isBusy} />;
  if (!data?.undated.posts) return null;
  return (
    <Text size="xs" c="dimmed" className={classes.timeline}>
      {words.noDates(data.undated.posts)}
    </Text>
  );
}
