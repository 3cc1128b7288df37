import { Button, Flex, Group, Text, TextInput } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Search, SearchX } from 'lucide-react';
import { useRef, useState } from 'react';
import { MAX_NAME_QUERY_CHARS, type PeopleListing } from '../../../core/model/graph/listing.ts';
import { useCommand } from '../../api/commands.ts';
import { queries } from '../../api/queries.ts';
import { FilterBar } from '../../filter/filter-bar.tsx';
import { EmptyState } from '../../parts/empty-state.tsx';
import { Loading } from '../../parts/loading.tsx';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { useWords } from '../../words/words.ts';
import { NobodyYet } from '../nobody-yet.tsx';
import { clearFilter, useFilter } from '../selection.ts';
import { peopleWords } from '../words.ts';
import { PeopleTable, type Sorting } from './people-table.tsx';

export function Everybody() {
  const words = useWords(peopleWords);
  const [text, setText] = useState('');
  const [sorting, setSorting] = useState<Sorting>({ order: 'contacts', descending: true });
  const listing: PeopleListing = { filter: useFilter(), text, ...sorting };
  const { data, error } = useQuery(
    queries.people.rows.queryOptions({ input: { listing, offset: 0, limit: 0 }, placeholderData: keepPreviousData }),
  );
  const box = useRef<HTMLInputElement>(null);
  useCommand('find', () => box.current?.select());
  const showAll = () => {
    setText('');
    clearFilter();
  };

  if (!data) return error ? <ProblemAlert problem={error} m="md" /> : <Loading />;
  if (data.countInAll + data.count === 0) return <NobodyYet />;
  return (
    <Flex direction="column" h="100%">
      <Group px="md" pt={6}>
        <FilterBar />
      </Group>
      <Group px="md" pt={4} pb="xs" gap="xs">
        <TextInput
          ref={box}
          type="search"
          size="xs"
          w={260}
          aria-label={words.search}
          placeholder={words.search}
          leftSection={<Search size={16} />}
          maxLength={MAX_NAME_QUERY_CHARS}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Text role="status" fz="sm" c="dimmed">
          {text.trim() && words.someOf(data.count, data.countInAll)}
        </Text>
      </Group>
      {data.count > 0 ? (
        <PeopleTable listing={listing} count={data.count} onSort={setSorting} />
      ) : (
        <EmptyState
          icon={SearchX}
          title={words.nobodyMatches}
          actions={
            <Button variant="default" onClick={showAll}>
              {words.showEverybody}
            </Button>
          }
        >
          {words.nobodyMatchesHint}
        </EmptyState>
      )}
    </Flex>
  );
}
