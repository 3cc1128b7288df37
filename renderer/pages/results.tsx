import { Button, Group, Pagination, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Waypoints } from 'lucide-react';
import type { Outputs } from '../../core/api/router.ts';
import type { Query } from '../../core/model/search.ts';
import { queries } from '../api/queries.ts';
import { useWords } from '../words/words.ts';
import classes from './pages.module.css';
import { Result } from './result.tsx';
import { changeSearch, showInNetwork, useSearch } from './search-state.ts';
import { pagesWords } from './words.ts';

export const RESULTS_A_SHEET = 10;

export function Results({ query, answer }: { query: Query; answer: Outputs['search']['find'] }) {
  const words = useWords(pagesWords);
  const sheet = useSearch((state) => state.sheet);
  const people = useMutation(queries.search.people.mutationOptions({ onSuccess: showInNetwork }));
  const { results, total, searched, facets } = answer;
  const sheets = Math.ceil(total / RESULTS_A_SHEET);
  return (
    <>
      <Group justify="space-between" mih={30}>
        <Text size="sm" c="dimmed" role="status">
          {words.found(total, searched)}
        </Text>
        {facets.some(({ field }) => field === 'has') && (
          <Button
            size="xs"
            variant="default"
            leftSection={<Waypoints size={16} />}
            loading={people.isPending}
            onClick={() => people.mutate(query)}
          >
            {words.showAll}
          </Button>
        )}
      </Group>
      <ol className={classes.list} aria-label={words.results}>
        {results.map((found) => (
          <Result key={found.versionId} found={found} />
        ))}
      </ol>
      {Math.max(sheets, sheet) > 1 && (
        <nav aria-label={words.paging}>
          <Pagination
            mt="lg"
            total={sheets}
            value={sheet}
            onChange={(chosen) => changeSearch({ sheet: chosen })}
            getControlProps={(control) => ({ 'aria-label': control === 'next' ? words.next : words.previous })}
          />
        </nav>
      )}
    </>
  );
}
