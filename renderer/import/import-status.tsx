import { Alert, Button, Group, List, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { type ImportReport, LEFT_REASONS } from '../../core/model/harvest/import.ts';
import { ChooseEncoding } from '../encoding/choose-encoding.tsx';
import { Caution } from '../parts/caution.tsx';
import { Figure } from '../parts/figure.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { describeProblem } from '../words/problems.ts';
import { useLanguage, useWords } from '../words/words.ts';
import { UndoButton } from './undo-import.tsx';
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

function Garbled({ pages, site }: NonNullable<ImportReport['garbled']>) {
  const words = useWords(importWords);
  const [isMended, setMended] = useState(false);
  if (isMended) return null;
  return (
    <Group justify="space-between">
      <Caution>{words.garbled(pages)}</Caution>
      <ChooseEncoding site={site} variant="default" size="xs" onChosen={() => setMended(true)} />
    </Group>
  );
}

export function ImportStatus({ sentShare, report, isRunning, problem, onStop, onClose }: ImportStatusProps) {
  const words = useWords(importWords);
  const stage = report?.stage;
  const isEmpty = !report || report.added + report.known === 0;
  const ending =
    stage === 'done' ? (isEmpty ? words.nothingFound : words.finished) : isEmpty ? words.stoppedEarly : words.stopped;
  const counted = report && (stage === 'surveying' ? words.surveying : words.reading)(report.filesDone, report.files);
  const running = stage === 'learning' ? words.learning : (counted ?? words.receiving);
  const share = report ? report.filesDone / Math.max(1, report.files) : sentShare;
  const remarks = [
    report?.known && words.known(report.known),
    ...LEFT_REASONS.map((reason) => report?.left[reason] && words[`left-${reason}`](report.left[reason])),
    report?.optedOut && words.optedOut(report.optedOut),
    report?.withoutAddress && words.withoutAddress(report.withoutAddress),
  ].filter((remark) => typeof remark === 'string');
  return (
    <Stack>
      <Text role="status" fw={500}>
        {isRunning ? running : ending}
      </Text>
      {isRunning && <Progress value={100 * share} animated={stage === 'learning'} aria-label={running} />}
      <SimpleGrid cols={3}>
        <Figure label={words.pagesAdded} value={report?.added} />
        <Figure label={words.accountsNamed} value={report?.accounts} />
        <Figure label={words.tiesNamed} value={report?.ties} />
      </SimpleGrid>
      {remarks.length > 0 && (
        <List size="sm" c="dimmed">
          {remarks.map((remark) => (
            <List.Item key={remark}>{remark}</List.Item>
          ))}
        </List>
      )}
      {!isRunning && report?.garbled && <Garbled {...report.garbled} />}
      {report && report.faultCount > 0 && <Faults {...report} />}
      <ProblemAlert problem={problem} />
      <Group justify="end" gap="xs">
        {!isRunning && report?.importId !== undefined && <UndoButton importId={report.importId} onUndone={onClose} />}
        <Button variant={isRunning ? 'default' : 'filled'} onClick={isRunning ? onStop : onClose}>
          {isRunning ? words.stop : words.done}
        </Button>
      </Group>
    </Stack>
  );
}
