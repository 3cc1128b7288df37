import { Group, Progress, Stack, Text, Title } from '@mantine/core';
import type { HarvestStatus } from '../../../core/model/harvest/harvest.ts';
import { useWords } from '../../words/words.ts';
import { isUnderWay } from '../status.ts';
import { Controls } from './controls.tsx';
import { progressWords } from './words.ts';

export function Headline({ status, maxPages }: { status: HarvestStatus; maxPages: number | null }) {
  const words = useWords(progressWords);
  const { phase, pages, queued, pagesPerMinute, remainingMs, isQueueGrowing } = status;
  const isRunning = phase === 'running';
  const details = [
    queued > 0 && words.waiting(queued),
    isRunning && pagesPerMinute > 0 && words.rate(pagesPerMinute),
    isRunning && remainingMs && (isQueueGrowing ? words.remainingAtLeast : words.remaining)(remainingMs),
    !isUnderWay(status) && status.cause !== 'error' && words.saved,
  ];
  const expectedPages = Math.max(1, Math.min(pages + queued, maxPages ?? Number.POSITIVE_INFINITY));
  return (
    <Stack gap={6}>
      <Group justify="space-between" gap="xs">
        <div role="status">
          <Title order={2} size="h1">
            {words.phases[phase]}
          </Title>
        </div>
        <Controls status={status} maxPages={maxPages} />
      </Group>
      <Text size="sm" c="dimmed" mih="1lh" style={{ fontVariantNumeric: 'tabular-nums' }}>
        {details.filter(Boolean).join(' · ')}
      </Text>
      {phase !== 'finished' && (
        <Progress
          size={4}
          value={Math.min(100, Math.round((100 * pages) / expectedPages))}
          aria-label={words.progress}
        />
      )}
    </Stack>
  );
}
