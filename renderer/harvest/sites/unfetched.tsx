import { Accordion, Button, Group, Stack, Text, Title } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ReasonCount } from '../../../core/model/harvest/harvest.ts';
import { PASSING_FAILURES } from '../../../core/model/harvest/page-reasons.ts';
import { pageReasonWords } from '../../../core/words/page-reasons.ts';
import { queries } from '../../api/queries.ts';
import { ExternalLink } from '../../parts/external-link.tsx';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { commonWords } from '../../words/common.ts';
import { useWords } from '../../words/words.ts';
import { siteWords } from './words.ts';

const EXAMPLES = 20;

function Examples({ site, count: { reason, pages } }: { site: string | null; count: ReasonCount }) {
  const { andMore } = useWords(siteWords).unfetched;
  const { data: examples, error } = useQuery(
    queries.harvest.unfetched.queryOptions({ input: { site, reason, limit: EXAMPLES } }),
  );
  return (
    <Stack gap={6} fz="xs">
      <ProblemAlert problem={error} />
      {examples?.map(({ url, httpStatus }) => (
        <Group key={url} justify="space-between" wrap="nowrap">
          <ExternalLink href={url} />
          {httpStatus !== null && <Text inherit c="dimmed" flex="none">{`HTTP ${httpStatus}`}</Text>}
        </Group>
      ))}
      {pages > EXAMPLES && (
        <Text inherit c="dimmed">
          {andMore(pages - EXAMPLES)}
        </Text>
      )}
    </Stack>
  );
}

function Reasons({ site, counts }: { site: string | null; counts: ReasonCount[] }) {
  const reasons = useWords(pageReasonWords);
  const { pages } = useWords(commonWords);
  const [opened, setOpened] = useState<string | null>(null);
  return (
    <Accordion chevronPosition="left" value={opened} onChange={setOpened} transitionDuration={0}>
      {counts.map((count) => {
        const [cause, advice] = reasons[count.reason];
        return (
          <Accordion.Item key={count.reason} value={count.reason}>
            <Accordion.Control styles={{ label: { paddingBlock: 6 } }} px={0}>
              <Text span display="block" size="sm">
                <Text span inherit fw={600}>{`${pages(count.pages)}: `}</Text>
                {cause}
              </Text>
              <Text span display="block" size="xs" c="dimmed">
                {advice}
              </Text>
            </Accordion.Control>
            <Accordion.Panel>{opened === count.reason && <Examples site={site} count={count} />}</Accordion.Panel>
          </Accordion.Item>
        );
      })}
    </Accordion>
  );
}

interface UnfetchedProps {
  /** Null for all sites. */
  site: string | null;
  isUnderWay: boolean;
  onShowAll(): void;
}

export function Unfetched({ site, isUnderWay, onShowAll }: UnfetchedProps) {
  const words = useWords(siteWords).unfetched;
  const { tryAgain } = useWords(commonWords);
  const { data: counts, error } = useQuery(queries.harvest.reasons.queryOptions({ input: { site } }));
  const resume = useMutation(queries.harvest.resume.mutationOptions());
  const canRetry = !isUnderWay && counts?.some(({ reason }) => PASSING_FAILURES.some((passing) => passing === reason));
  return (
    <Stack mt="md">
      <ProblemAlert problem={error} />
      {site !== null && (
        <Group gap="xs" fz="sm">
          {words.ofSite(site)}
          <Button size="compact-sm" variant="default" onClick={onShowAll}>
            {words.allSites}
          </Button>
        </Group>
      )}
      {counts?.length === 0 && (
        <Text size="sm" c="dimmed">
          {words.none}
        </Text>
      )}
      {(['failed', 'skipped'] as const).map((state) => {
        const ofState = counts?.filter((count) => count.state === state) ?? [];
        if (ofState.length === 0) return null;
        return (
          <div key={state}>
            <Group justify="space-between" mb={4}>
              <Title order={3}>{words[state]}</Title>
              {state === 'failed' && canRetry && (
                <Button size="compact-sm" variant="default" onClick={() => resume.mutate(undefined)}>
                  {tryAgain}
                </Button>
              )}
            </Group>
            <Reasons site={site} counts={ofState} />
          </div>
        );
      })}
    </Stack>
  );
}
