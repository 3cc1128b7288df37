import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AuditVerdict } from '../../core/model/decisions/audit.ts';
import { IconButton } from '../parts/icon-button.tsx';
import { peopleWords } from '../people/words.ts';
import { useWords } from '../words/words.ts';
import classes from './audit.module.css';
import { useKeys } from './keys.ts';
import { auditWords } from './words.ts';

export interface QuestionState {
  id: number;
  /** For the last question, its own. */
  nextId: number;
  verdict: AuditVerdict | null;
  at: number;
  count: number;
  /** Null leaves the questions. */
  go(at: number | null): void;
  onAnswered(): void;
}

/** The evidence, and beside it the question with the way back and out. */
export function QuestionFrame({
  turn,
  panes,
  children,
}: {
  turn: QuestionState;
  panes: ReactNode;
  children: ReactNode;
}) {
  const words = useWords(auditWords);
  const { turnOf } = useWords(peopleWords);
  const { at, count, verdict, go } = turn;
  const back = at > 0 ? () => go(at - 1) : undefined;
  // Skipping the hard ones would bias the result.
  const on = verdict && at + 1 < count ? () => go(at + 1) : undefined;
  useKeys({ ArrowLeft: back, ArrowRight: on, Escape: () => go(null) });
  return (
    <div className={classes.question}>
      {panes}
      <Stack className={classes.panel} gap="sm">
        <Group gap={2} wrap="nowrap">
          <IconButton icon={ChevronLeft} label={words.previous} disabled={!back} onClick={back} />
          <Text role="status" fz="sm" c="dimmed">
            {turnOf(at + 1, count)}
          </Text>
          <IconButton icon={ChevronRight} label={words.next} disabled={!on} onClick={on} />
          <Button size="compact-sm" variant="subtle" ml="auto" onClick={() => go(null)}>
            {words.stop}
          </Button>
        </Group>
        <Progress size="xs" flex="none" value={(100 * at) / count} aria-label={words.progress} />
        {children}
      </Stack>
    </div>
  );
}
