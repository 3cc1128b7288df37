import { Button, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { Check } from 'lucide-react';
import { Foreign } from '../../parts/foreign.tsx';
import { useWords } from '../../words/words.ts';
import classes from '../harvest.module.css';
import type { SeedSummary } from './checked-seeds.ts';
import { seedWords } from './words.ts';

const SHOWN_FAULTS = 20;
const SHOWN_CHARACTERS = 48;

interface SeedReportProps {
  summary: SeedSummary;
  onShowLine(line: number): void;
  /** Left out when they are allowed already. */
  onAllowPrivate?: () => void;
}

export function SeedReport({ summary, onShowLine, onAllowPrivate }: SeedReportProps) {
  const words = useWords(seedWords);
  const { usable, sites, repeated, bad } = summary;
  return (
    <Stack gap={4} role="status" aria-atomic={false}>
      {usable > 0 && (
        <Group gap={6} wrap="nowrap">
          <Check size={16} />
          <Text size="sm">
            {words.ready(usable, sites)}
            {repeated > 0 && <Text span inherit c="dimmed">{` · ${words.repeated(repeated)}`}</Text>}
          </Text>
        </Group>
      )}
      {summary.private > 0 && onAllowPrivate && (
        <div>
          <Text size="sm" c="var(--parea-warning)">
            {words.private(summary.private)}
          </Text>
          <Button size="compact-sm" variant="default" mt={4} onClick={onAllowPrivate}>
            {words.allow}
          </Button>
        </div>
      )}
      {bad.length > 0 && (
        <div>
          <Text size="sm" c="var(--parea-warning)">
            {words.leftOut(bad.length)}
          </Text>
          <Stack gap={0} mah={110} style={{ overflowY: 'auto' }} mx={-6}>
            {bad.slice(0, SHOWN_FAULTS).map(({ line, text, fault }, index) => (
              <UnstyledButton key={index} className={classes.fault} onClick={() => onShowLine(line)}>
                <Text span inherit c="dimmed">{`${words.line(line)}: `}</Text>
                <Text span inherit fw={600}>
                  <Foreign>{text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text}</Foreign>
                </Text>{' '}
                {words.faults[fault]}
              </UnstyledButton>
            ))}
            {bad.length > SHOWN_FAULTS && (
              <Text size="xs" c="dimmed" px={6}>
                {words.andMore(bad.length - SHOWN_FAULTS)}
              </Text>
            )}
          </Stack>
        </div>
      )}
    </Stack>
  );
}
