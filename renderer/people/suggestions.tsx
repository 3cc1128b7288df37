import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { CheckCheck, ChevronLeft, ChevronRight, ListChecks } from 'lucide-react';
import { useState } from 'react';
import type { Outputs } from '../../core/api/router.ts';
import { queries } from '../api/queries.ts';
import { EmptyState } from '../parts/empty-state.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { IconButton } from '../parts/icon-button.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { offerUndo } from '../shell/decide.ts';
import { useWords } from '../words/words.ts';
import classes from './cards/cards.module.css';
import { Sources } from './cards/sources.tsx';
import { SuggestionList } from './choice/suggestion-list.tsx';
import { choiceWords } from './choice/words.ts';
import { Comparison } from './comparison.tsx';
import { peopleWords } from './words.ts';

type ShownSuggestion = NonNullable<Outputs['people']['suggestion']>;

function Reasons({ suggestion }: { suggestion: ShownSuggestion }) {
  const words = useWords(peopleWords);
  const { one, other, reasons, sharedContacts, areTied } = suggestion;
  return (
    <ul className={classes.list}>
      {reasons.map(({ reason, by, sightings }) => {
        const [claimant, claimed] = by === 'one' ? [one, other] : [other, one];
        return (
          <li key={`${reason} ${by}`}>
            <Foreign>{words.reasons[reason](claimant.site ?? claimant.label, claimed.site ?? claimed.label)}</Foreign>
            <Sources sightings={sightings} seek={claimed.seek} />
          </li>
        );
      })}
      <Text component="li" c="dimmed">
        {words.sharedContacts(sharedContacts)} {areTied && words.areTied}
      </Text>
    </ul>
  );
}

function OnePair({ turn, setTurn, showList }: { turn: number; setTurn(turn: number): void; showList(): void }) {
  const words = useWords(peopleWords);
  const { decideMany } = useWords(choiceWords);
  // The pair must not change under the analyst's eyes as a crawl adds to the queue, so it follows decisions only.
  const { data, error, isPending, isFetching } = useQuery(
    queries.people.suggestion.queryOptions({
      input: { turn },
      placeholderData: keepPreviousData,
      refetchOnMount: 'always',
      meta: { refreshOn: ['decisions'] },
    }),
  );
  const decision = useMutation(queries.decisions.make.mutationOptions({ onSuccess: offerUndo }));
  if (error) return <ProblemAlert problem={error} m="md" />;
  if (isPending) return <Loading />;
  if (!data) {
    return (
      <EmptyState icon={CheckCheck} title={words.noSuggestions}>
        {words.noSuggestionsHint}
      </EmptyState>
    );
  }
  const isBusy = isFetching || decision.isPending;
  const answer = (kind: 'merge' | 'not-same') =>
    isBusy || decision.mutate({ kind, accounts: [data.one.id, data.other.id] });
  return (
    <Stack p="lg" maw={960} mx="auto">
      <Group gap={4}>
        <Title order={2} flex={1}>
          {words.samePerson}
        </Title>
        <IconButton
          icon={ChevronLeft}
          label={words.previous}
          disabled={data.turn === 0}
          onClick={() => setTurn(data.turn - 1)}
        />
        <Text role="status" fz="sm" c="dimmed">
          {words.turnOf(data.turn + 1, data.count)}
        </Text>
        <IconButton
          icon={ChevronRight}
          label={words.next}
          disabled={data.turn + 1 === data.count}
          onClick={() => setTurn(data.turn + 1)}
        />
      </Group>
      <Group gap="xs">
        <Button data-once aria-disabled={isBusy} onClick={() => answer('merge')}>
          {words.accept}
        </Button>
        <Button variant="default" data-once aria-disabled={isBusy} onClick={() => answer('not-same')}>
          {words.refuse}
        </Button>
        {data.count > 1 && (
          <Button variant="subtle" ml="auto" leftSection={<ListChecks size={16} />} onClick={showList}>
            {decideMany}
          </Button>
        )}
      </Group>
      <Reasons suggestion={data} />
      <Comparison sides={[data.one, data.other]} />
    </Stack>
  );
}

export function Suggestions() {
  const [turn, setTurn] = useState(0);
  const [isList, setList] = useState(false);
  const compare = (wanted: number) => {
    setTurn(wanted);
    setList(false);
  };
  if (isList) return <SuggestionList compare={compare} />;
  return <OnePair turn={turn} setTurn={setTurn} showList={() => setList(true)} />;
}
