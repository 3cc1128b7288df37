import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useId, useState } from 'react';
import type { CheckOutcome } from '../../../core/model/harvest/check.ts';
import { CHECK_COUNTS, checkCountWords, checkReasonWords } from '../../../core/words/check.ts';
import { queries } from '../../api/queries.ts';
import { ExternalLink } from '../../parts/external-link.tsx';
import { Foreign } from '../../parts/foreign.tsx';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { useWords } from '../../words/words.ts';
import { siteWords } from '../sites/words.ts';
import { checkWords } from './check-words.ts';

const EXAMPLES = 20;

function CheckedPages({ outcome, count }: { outcome: CheckOutcome; count: number }) {
  const { lastRead } = useWords(checkWords);
  const { andMore } = useWords(siteWords).unfetched;
  const reasons = useWords(checkReasonWords);
  const { data, error } = useQuery(queries.harvest.checkedPages.queryOptions({ input: { outcome, limit: EXAMPLES } }));
  return (
    <Stack gap={6} fz="xs" mt="xs">
      <ProblemAlert problem={error} />
      {data?.map(({ url, title, reason, lastSeenAt }) => (
        <div key={url}>
          <Text size="sm" truncate>
            <Foreign>{title}</Foreign>
          </Text>
          <Group gap="xs" justify="space-between">
            <ExternalLink href={url} />
            <Text inherit c="dimmed">
              {[reason && reasons[reason][0], lastRead(lastSeenAt)].filter(Boolean).join(' · ')}
            </Text>
          </Group>
        </div>
      ))}
      {count > EXAMPLES && (
        <Text inherit c="dimmed">
          {andMore(count - EXAMPLES)}
        </Text>
      )}
    </Stack>
  );
}

/** What the latest check for changes found. Each count opens the list of its pages. */
export function CheckSummary() {
  const words = useWords(checkWords);
  const counts = useWords(checkCountWords);
  const titleId = useId();
  const { data: check } = useQuery(queries.harvest.check.queryOptions());
  const [opened, setOpened] = useState<CheckOutcome | null>(null);
  if (!check) return null;
  const { pages } = check;
  return (
    <Paper component="section" aria-labelledby={titleId} withBorder px="sm" py="xs" radius="md">
      <Title id={titleId} order={3}>
        {words.title(check.startedAt)}
      </Title>
      <Group gap="xs" mt={6} fz="sm">
        {words.pages}
        {CHECK_COUNTS.filter((name) => pages[name] > 0).map((name) =>
          name === 'added' ? (
            <span key={name}>{counts[name](pages[name])}</span>
          ) : (
            <Button
              key={name}
              size="compact-sm"
              variant="default"
              c={name === 'unchecked' ? 'var(--parea-warning)' : undefined}
              aria-expanded={opened === name}
              rightSection={opened === name ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
              onClick={() => setOpened(opened === name ? null : name)}
            >
              {counts[name](pages[name])}
            </Button>
          ),
        )}
        {pages.waiting > 0 && <span>{words.waiting(pages.waiting)}</span>}
      </Group>
      {pages.unchecked > 0 && (
        <Text size="xs" c="dimmed" mt={6}>
          {words.kept}
        </Text>
      )}
      {opened && pages[opened] > 0 && <CheckedPages outcome={opened} count={pages[opened]} />}
    </Paper>
  );
}
