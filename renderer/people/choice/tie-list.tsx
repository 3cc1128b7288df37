import { Button, Flex, Group, Text, TextInput, UnstyledButton } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Search, Unlink2 } from 'lucide-react';
import { useState } from 'react';
import { MAX_NAME_QUERY_CHARS } from '../../../core/model/graph/listing.ts';
import { queries } from '../../api/queries.ts';
import { FilterBar } from '../../filter/filter-bar.tsx';
import { Foreign } from '../../parts/foreign.tsx';
import { Loading } from '../../parts/loading.tsx';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { useDecideAll } from '../../shell/decide.ts';
import { useVocabulary } from '../../words/vocabulary.ts';
import { useWords } from '../../words/words.ts';
import cards from '../cards/cards.module.css';
import { cardWords } from '../cards/words.ts';
import { selectTie, useFilter } from '../selection.ts';
import { peopleWords } from '../words.ts';
import { ChoiceTable, ROWS_AT_FIRST } from './choice-table.tsx';
import { choiceWords } from './words.ts';

/** The ties that the filter keeps, to be rejected many at once. */
export function TieList() {
  const words = useWords(choiceWords);
  const people = useWords(peopleWords);
  const card = useWords(cardWords);
  const vocabulary = useVocabulary();
  const decideAll = useDecideAll();
  const [text, setText] = useState('');
  const [limit, setLimit] = useState(ROWS_AT_FIRST);
  // Rows must not move under the pointer as a crawl adds ties.
  const { data, error } = useQuery(
    queries.people.tieRows.queryOptions({
      input: { filter: useFilter(), text, limit },
      placeholderData: keepPreviousData,
      gcTime: 0,
      meta: { refreshOn: ['decisions'] },
    }),
  );
  if (!data) return error ? <ProblemAlert problem={error} m="md" /> : <Loading />;
  return (
    <Flex direction="column" h="100%">
      <Group px="md" pt={6}>
        <FilterBar />
      </Group>
      <ChoiceTable
        {...data}
        name={people.ties}
        setLimit={setLimit}
        keyOf={({ tie }) => JSON.stringify([tie.from, tie.to, tie.kind])}
        labelOf={({ tie, from, to }) => `${from.label} → ${to.label}, ${vocabulary.tieKind(tie.kind)}`}
        columns={[
          { title: card.from, cell: ({ from }) => <Foreign>{from.label}</Foreign> },
          { title: card.to, cell: ({ to }) => <Foreign>{to.label}</Foreign> },
          {
            title: card.kind,
            cell: ({ tie }) => (
              <UnstyledButton className={cards.name} td="underline" title={card.openTie} onClick={() => selectTie(tie)}>
                <Foreign>{vocabulary.tieKind(tie.kind)}</Foreign>
              </UnstyledButton>
            ),
          },
          {
            title: people.method,
            cell: ({ tie }) => tie.methods.map(vocabulary.method).join(', ') || card.addedByHand,
          },
          { title: people.site, cell: ({ from }) => from.site },
        ]}
        toolbar={(chosen) => (
          <>
            <TextInput
              type="search"
              size="xs"
              w={260}
              aria-label={words.searchTies}
              placeholder={words.searchTies}
              leftSection={<Search size={16} />}
              maxLength={MAX_NAME_QUERY_CHARS}
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
            <Text role="status" fz="sm" c="dimmed" flex={1}>
              {words.tiesListed(data.count)}
            </Text>
            <Button
              size="xs"
              variant="default"
              data-once
              leftSection={<Unlink2 size={14} />}
              disabled={chosen.length === 0}
              onClick={() =>
                decideAll(
                  chosen.map(({ tie: { from, to, kind } }) => ({ kind: 'reject-tie', tie: { from, to, kind } })),
                )
              }
            >
              {words.rejectTies(chosen.length)}
            </Button>
          </>
        )}
      />
    </Flex>
  );
}
