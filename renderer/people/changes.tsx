import { Button, Group, SimpleGrid, Stack, Text, TextInput, Title, UnstyledButton } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Outputs } from '../../core/api/router.ts';
import { queries } from '../api/queries.ts';
import { EmptyState } from '../parts/empty-state.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { goTo } from '../shell/navigation.ts';
import { commonWords } from '../words/common.ts';
import { useVocabulary } from '../words/vocabulary.ts';
import { useFormat, useWords } from '../words/words.ts';
import classes from './cards/cards.module.css';
import { PersonLink } from './cards/frame.tsx';
import { cardWords } from './cards/words.ts';
import { selectTie } from './selection.ts';
import { peopleWords } from './words.ts';

type Changed = Outputs['people']['changes']['went'];

function Listed({ title, count, children }: { title: string; count: number; children: ReactNode[] }) {
  const { andMore } = useWords(cardWords);
  return (
    <>
      <Title order={3} mt="xs">
        {title}
      </Title>
      <ul className={classes.list}>{children}</ul>
      {count > children.length && <span className={classes.quiet}>{andMore(count - children.length)}</span>}
    </>
  );
}

function Column({ title, hint, changed }: { title: string; hint: string; changed: Changed }) {
  const common = useWords(commonWords);
  const format = useFormat();
  const vocabulary = useVocabulary();
  const caption = (what: string | null, at: number) => (
    <Text fz="xs" c="dimmed">
      <Foreign>{[what, format.dateTime(at)].filter(Boolean).join(' · ')}</Foreign>
    </Text>
  );
  return (
    <Stack component="section" aria-label={title} gap={6} fz="sm">
      <Title order={2}>{title}</Title>
      <Text inherit c="dimmed">
        {hint}
      </Text>
      <Listed title={common.people(changed.peopleCount)} count={changed.peopleCount}>
        {changed.people.map(({ id, label, site, at }) => (
          <li key={id}>
            <PersonLink id={id} label={label} />
            {caption(site, at)}
          </li>
        ))}
      </Listed>
      <Listed title={common.ties(changed.tieCount)} count={changed.tieCount}>
        {changed.ties.map((tie) => (
          <li key={`${tie.from} ${tie.to} ${tie.kind}`}>
            <UnstyledButton className={classes.name} onClick={() => selectTie(tie)}>
              <Foreign>{tie.fromLabel}</Foreign> → <Foreign>{tie.toLabel}</Foreign>
            </UnstyledButton>
            {caption(vocabulary.tieKind(tie.kind), tie.at)}
          </li>
        ))}
      </Listed>
    </Stack>
  );
}

export function Changes() {
  const words = useWords(peopleWords);
  const format = useFormat();
  const [day, setDay] = useState('');
  const since = Date.parse(`${day}T00:00`) || undefined;
  const { data, error } = useQuery(
    queries.people.changes.queryOptions({ input: { since }, placeholderData: keepPreviousData }),
  );
  if (!data) return error ? <ProblemAlert problem={error} m="md" /> : <Loading />;
  return (
    <Stack p="lg" maw={960} mx="auto">
      <Group>
        <TextInput
          type="date"
          size="xs"
          label={words.sinceDay}
          value={day}
          onChange={({ target }) => setDay(target.value)}
        />
      </Group>
      {data.since === null && data.went.peopleCount + data.went.tieCount === 0 ? (
        <EmptyState
          icon={History}
          title={words.noChanges}
          actions={
            <Button variant="default" onClick={() => goTo('harvest')}>
              {words.goToHarvest}
            </Button>
          }
        >
          {words.noChangesHint}
        </EmptyState>
      ) : (
        <SimpleGrid cols={2} spacing="xl">
          <Column
            title={words.appeared}
            hint={data.since === null ? words.chooseDay : words.appearedSince(format.dateTime(data.since))}
            changed={data.appeared}
          />
          <Column title={words.went} hint={words.wentHint} changed={data.went} />
        </SimpleGrid>
      )}
    </Stack>
  );
}
