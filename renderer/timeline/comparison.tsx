import { Button, CloseButton, Group, SegmentedControl, Stack, Text, Title, UnstyledButton } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Period } from '../../core/model/graph/period.ts';
import { CHANGES, type Change, COMPARED_COUNTS, type Comparison } from '../../core/model/graph/timeline.ts';
import { formatPeriod } from '../../core/words/period.ts';
import { queries } from '../api/queries.ts';
import classes from '../network/network.module.css';
import { Answer } from '../network/panel/answer.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { selectPeople, useFilter } from '../people/selection.ts';
import { useFormat, useWords } from '../words/words.ts';
import { useComparison } from './state.ts';
import { comparisonWords } from './words.ts';

const LISTED_AT_FIRST = 5;

function ChangeList({ change, comparison }: { change: Change; comparison: Comparison }) {
  const words = useWords(comparisonWords);
  const format = useFormat();
  const by = useComparison((state) => state.by);
  const [isOpen, setOpen] = useState(false);
  const { count, people } = comparison[change];
  const isByShare = change === 'rose' || change === 'fell';
  const share = (amount: number, side: 'earlier' | 'later') =>
    (amount / comparison[side].total).toLocaleString(format.locale, { style: 'percent', maximumSignificantDigits: 2 });
  return (
    <Stack gap={4}>
      <Answer question={words.questions[change]}>
        <b>{words.people(count)}.</b> {count > 0 && words.meanings[by][change]}
      </Answer>
      <ol className={classes.rows} aria-label={words.questions[change]}>
        {people.slice(0, isOpen ? undefined : LISTED_AT_FIRST).map(({ id, label, earlier, later }) => (
          <li key={id}>
            <UnstyledButton
              className={classes.row}
              style={{ gridTemplateColumns: 'minmax(0, 1fr) auto auto' }}
              py={3}
              onClick={() => selectPeople([id])}
            >
              <Text span inherit truncate>
                <Foreign>{label}</Foreign>
              </Text>
              <Text span size="xs" c="dimmed">
                {isByShare && `${share(earlier, 'earlier')} → ${share(later, 'later')}`}
              </Text>
              <span>
                {format.number(earlier)} → {format.number(later)}
              </span>
            </UnstyledButton>
          </li>
        ))}
      </ol>
      {people.length > LISTED_AT_FIRST && (
        <Button size="compact-xs" variant="subtle" mr="auto" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? words.fewer : people.length < count ? words.theFirst(people.length) : words.all(count)}
        </Button>
      )}
    </Stack>
  );
}

/** Who came, left, rose and fell between the filter's period and another. */
export function ComparisonPanel({ against, isHidden }: { against: Period; isHidden: boolean }) {
  const words = useWords(comparisonWords);
  const format = useFormat();
  const by = useComparison((state) => state.by);
  const input = { filter: useFilter(), against, by };
  const { data, error } = useQuery(queries.timeline.compare.queryOptions({ input, placeholderData: keepPreviousData }));
  return (
    <Stack
      role="region"
      aria-label={words.title}
      gap="md"
      p="md"
      h="100%"
      display={isHidden ? 'none' : undefined}
      style={{ overflowY: 'auto' }}
    >
      <Group justify="space-between" wrap="nowrap">
        <Title order={2} fz="md">
          {words.title}
        </Title>
        <CloseButton aria-label={words.close} onClick={() => useComparison.setState({ against: null })} />
      </Group>
      <SegmentedControl
        size="xs"
        flex="none"
        aria-label={words.countBy}
        value={by}
        data={COMPARED_COUNTS.map((value) => ({ value, label: words.by[value] }))}
        onChange={(value) => useComparison.setState({ by: value })}
      />
      <ProblemAlert problem={error} />
      {!data && !error && <Loading />}
      {data && (
        <>
          <Stack gap={6}>
            {(['earlier', 'later'] as const).map((side) => (
              <Text key={side} size="xs">
                <b>{formatPeriod(data[side].period, format)}</b>
                <br />
                {words.sizes[by](data[side].people, data[side].total)}
              </Text>
            ))}
          </Stack>
          {CHANGES.map((change) => (
            <ChangeList key={change} change={change} comparison={data} />
          ))}
        </>
      )}
    </Stack>
  );
}
