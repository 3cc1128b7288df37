import { Alert, Button, Group, List, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ImportReport } from '../../core/model/import.ts';
import { Figure } from '../parts/figure.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { describeProblem } from '../words/problems.ts';
import { useLanguage, useWords } from '../words/words.ts';
import { importWords } from './words.ts';

export interface ImportProgress {
  /** Of the bytes that go to the engine before any is read. */
  sentShare: number;
  report?: ImportReport;
}

interface ImportStatusProps extends ImportProgress {
  isRunning: boolean;
  problem: unknown;
  onStop(): void;
  onClose(): void;
}

function Faults({ faults, faultCount }: ImportReport) {
  const words = useWords(importWords);
  const language = useLanguage();
  const sentences = new Set(faults.map((fault) => describeProblem(fault, language)));
  return (
    <Alert
      color="gray"
      variant="default"
      icon={<TriangleAlert size={18} color="var(--parea-warning)" />}
      title={words.faults(faultCount)}
    >
      <List size="sm" mah={160} tabIndex={0} style={{ overflow: 'auto' }}>
        {[...sentences].map((sentence) => (
          <List.Item key={sentence}>
            <Foreign>{sentence}</Foreign>
          </List.Item>
        ))}
      </List>
    </Alert>
  );
}

export function ImportStatus({ sentShare, report, isRunning, problem, onStop, onClose }: ImportStatusProps) {
  const words = useWords(importWords);
  const isWhole = report !== undefined && report.filesDone === report.files;
  const ending = isWhole ? (report.added + report.known > 0 ? words.finished : words.nothingFound) : words.stopped;
  const running = report ? words.reading(report.filesDone, report.files) : words.receiving;
  const share = report ? report.filesDone / Math.max(1, report.files) : sentShare;
  const remarks = [
    report?.known && words.known(report.known),
    report?.skipped && words.skipped(report.skipped),
    report?.optedOut && words.optedOut(report.optedOut),
    report?.withoutAddress && words.withoutAddress(report.withoutAddress),
  ].filter((remark) => typeof remark === 'string');
  return (
    <Stack>
      <Text role="status" fw={500}>
        {isRunning ? running : ending}
      </Text>
      {isRunning && <Progress value={100 * share} aria-label={running} />}
      <SimpleGrid cols={3}>
        <Figure label={words.pagesAdded} value={report?.added} />
        <Figure label={words.accountsNamed} value={report?.accounts} />
        <Figure label={words.tiesNamed} value={report?.ties} />
      </SimpleGrid>
      {remarks.length > 0 && (
        <Text size="sm" c="dimmed">
          {remarks.join(' ')}
        </Text>
      )}
      {report && report.faultCount > 0 && <Faults {...report} />}
      <ProblemAlert problem={problem} />
      <Group justify="end">
        <Button variant={isRunning ? 'default' : 'filled'} onClick={isRunning ? onStop : onClose}>
          {isRunning ? words.stop : words.done}
        </Button>
      </Group>
    </Stack>
  );
}
