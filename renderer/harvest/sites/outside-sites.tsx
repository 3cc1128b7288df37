import { Button, Checkbox, Group, Text } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { MAX_REPORT_ROWS } from '../../../core/model/harvest/harvest.ts';
import { queries } from '../../api/queries.ts';
import { ExternalLink } from '../../parts/external-link.tsx';
import { Foreign } from '../../parts/foreign.tsx';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { useWords } from '../../words/words.ts';
import classes from '../harvest.module.css';
import { siteWords } from './words.ts';

const SITES_AT_ONCE = 50;

export function OutsideSites({ onLetIn }: { onLetIn(): void }) {
  const words = useWords(siteWords).outside;
  const [limit, setLimit] = useState(SITES_AT_ONCE);
  const [chosen, setChosen] = useState<string[]>([]);
  const { data: sites, error } = useQuery(
    queries.harvest.outsideSites.queryOptions({ input: { limit }, placeholderData: keepPreviousData }),
  );
  const letIn = useMutation(queries.harvest.letIn.mutationOptions({ onSuccess: onLetIn }));
  if (!sites) return <ProblemAlert problem={error} mt="sm" />;
  if (sites.length === 0)
    return (
      <Text size="sm" c="dimmed" mt="md">
        {words.none}
      </Text>
    );

  return (
    <>
      <Group justify="space-between" wrap="nowrap" py="sm" className={classes.sticky}>
        <Text size="sm" c="dimmed">
          {words.about}
        </Text>
        <Button
          size="xs"
          variant="default"
          flex="none"
          disabled={chosen.length === 0}
          loading={letIn.isPending}
          onClick={() => letIn.mutate({ sites: chosen })}
        >
          {words.letIn(chosen.length)}
        </Button>
      </Group>
      <Checkbox.Group value={chosen} onChange={setChosen}>
        {sites.map(({ site, linkingSites, addresses, exampleUrl }) => (
          <div key={site} className={classes.row}>
            <Group justify="space-between" wrap="nowrap">
              <Checkbox value={site} label={<Foreign>{site}</Foreign>} fw={500} />
              <Text size="xs" c="dimmed" flex="none">
                {words.linked(linkingSites, addresses)}
              </Text>
            </Group>
            <Text size="xs" ml={32} truncate>
              <ExternalLink href={exampleUrl} c="dimmed" />
            </Text>
          </div>
        ))}
      </Checkbox.Group>
      {sites.length === limit && limit < MAX_REPORT_ROWS && (
        <Button
          variant="subtle"
          size="xs"
          mt="xs"
          onClick={() => setLimit(Math.min(MAX_REPORT_ROWS, limit + SITES_AT_ONCE))}
        >
          {words.more}
        </Button>
      )}
    </>
  );
}
