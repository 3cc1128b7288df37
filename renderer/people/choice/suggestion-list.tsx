import { Button, Text, UnstyledButton } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Outputs } from '../../../core/api/router.ts';
import { queries } from '../../api/queries.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { Loading } from '../../parts/loading.tsx';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { useDecideAll } from '../../shell/decide.ts';
import { useWords } from '../../words/words.ts';
import cards from '../cards/cards.module.css';
import { peopleWords } from '../words.ts';
import { ChoiceTable, ROWS_AT_FIRST } from './choice-table.tsx';
import { choiceWords } from './words.ts';

type SuggestedPair = Outputs['people']['suggestionRows']['rows'][number];

function Side({ label, site }: SuggestedPair['one']) {
  return (
    <>
      <Foreign>{label}</Foreign>{' '}
      <Text span fz="xs" c="dimmed">
        {site}
      </Text>
    </>
  );
}

/** `compare` shows one pair side by side. */
export function SuggestionList({ compare }: { compare(turn: number): void }) {
  const words = useWords(choiceWords);
  const { suggestions } = useWords(peopleWords);
  const decideAll = useDecideAll();
  const [limit, setLimit] = useState(ROWS_AT_FIRST);
  const { data, error } = useQuery(
    queries.people.suggestionRows.queryOptions({
      input: { limit },
      placeholderData: keepPreviousData,
      refetchOnMount: 'always',
      meta: { refreshOn: ['decisions'] },
    }),
  );
  if (!data) return error ? <ProblemAlert problem={error} m="md" /> : <Loading />;
  const answer = (kind: 'merge' | 'not-same', pairs: SuggestedPair[]) => ({
    size: 'xs',
    disabled: pairs.length === 0,
    'data-once': true,
    onClick: () => decideAll(pairs.map(({ one, other }) => ({ kind, accounts: [one.id, other.id] }))),
  });
  return (
    <ChoiceTable
      {...data}
      name={suggestions}
      setLimit={setLimit}
      keyOf={({ one, other }) => JSON.stringify([one.id, other.id])}
      labelOf={({ one, other }) => `${one.label}, ${other.label}`}
      columns={[
        { title: words.one, cell: ({ one }) => <Side {...one} /> },
        { title: words.other, cell: ({ other }) => <Side {...other} /> },
        { title: words.why, cell: ({ reasons }) => reasons.map((reason) => words.reasons[reason]).join(' · ') },
        {
          title: words.evidence,
          width: 110,
          cell: ({ turn }) => (
            <UnstyledButton className={cards.name} td="underline" onClick={() => compare(turn)}>
              {words.compare}
            </UnstyledButton>
          ),
        },
      ]}
      toolbar={(chosen) => (
        <>
          <Button {...answer('merge', chosen)}>{words.mergePairs(chosen.length)}</Button>
          <Button {...answer('not-same', chosen)} variant="default">
            {words.keepApart}
          </Button>
          <Button size="xs" variant="subtle" ml="auto" onClick={() => compare(0)}>
            {words.oneAtATime}
          </Button>
        </>
      )}
    />
  );
}
