import { Anchor, Badge, Group, Table, Text } from '@mantine/core';
import {
  ArrowDownToLine,
  Check,
  CircleAlert,
  CircleDashed,
  CircleSlash,
  Clock,
  type LucideIcon,
  Trash2,
} from 'lucide-react';
import type { SiteReport, SiteState } from '../../../core/model/harvest/harvest.ts';
import { describeSite } from '../../../core/words/site-sentence.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { IconButton } from '../../parts/icon-button.tsx';
import { deletionWords } from '../../privacy/deletion-words.ts';
import { readingWords } from '../../site-reading/words.ts';
import { useFormat, useLanguage, useWords } from '../../words/words.ts';
import { NextSteps, type StepProps } from './next-steps.tsx';
import { siteWords } from './words.ts';

const DIMMED = 'var(--mantine-color-dimmed)';
const WARNING = 'var(--parea-warning)';

const MARKS: Record<SiteState, [LucideIcon, colour: string]> = {
  crawling: [ArrowDownToLine, 'currentColor'],
  waiting: [Clock, WARNING],
  finished: [Check, 'currentColor'],
  partial: [CircleAlert, WARNING],
  'no-people': [CircleDashed, DIMMED],
  blocked: [CircleAlert, 'var(--mantine-color-error)'],
  'partly-checked': [CircleAlert, WARNING],
  unchecked: [CircleAlert, WARNING],
  removed: [CircleSlash, DIMMED],
};

function StateIcon({ state }: { state: SiteState }) {
  const [Icon, colour] = MARKS[state];
  return <Icon size={16} style={{ color: colour }} />;
}

interface SiteRowProps extends Pick<StepProps, 'status' | 'openSettings'> {
  report: SiteReport;
  /** When the engine answered. */
  nowMs: number;
  onShowFailures(): void;
  onShowReading(): void;
  onRemove(): void;
  onDelete(): void;
}

export function SiteRow({
  report,
  nowMs,
  onShowFailures,
  onShowReading,
  onRemove,
  onDelete,
  ...harvest
}: SiteRowProps) {
  const words = useWords(siteWords);
  const { siteAction } = useWords(deletionWords);
  const reading = useWords(readingWords);
  const format = useFormat();
  const [headline, next] = describeSite(report, useLanguage(), nowMs);
  const { site, state, isHome, failed, shortfall } = report;
  const isRemoved = state === 'removed';
  return (
    <Table.Tr>
      <Table.Td>
        <Group gap={8} wrap="nowrap">
          <StateIcon state={state} />
          <Text size="sm" fw={500} td={isRemoved ? 'line-through' : undefined}>
            <Foreign>{site}</Foreign>
          </Text>
          {isHome && (
            <Badge size="sm" flex="none">
              {words.yours}
            </Badge>
          )}
        </Group>
        <Text size="xs" c="dimmed" ml={24}>
          {`${headline} ${next} `}
          {report.pages > 0 && !isRemoved && (
            <Anchor component="button" inherit me={8} onClick={onShowReading}>
              {reading.open}
            </Anchor>
          )}
          {isRemoved && (
            <Anchor component="button" inherit onClick={onDelete}>
              {siteAction}
            </Anchor>
          )}
          {failed > 0 && !isRemoved && (
            <Anchor component="button" inherit onClick={onShowFailures}>
              {words.failures(failed)}
            </Anchor>
          )}
        </Text>
        {shortfall && <NextSteps {...harvest} site={site} shortfall={shortfall} />}
      </Table.Td>
      {(['pages', 'queued', 'accounts'] as const).map((column) => (
        <Table.Td key={column} ta="end">
          {!isRemoved && format.number(report[column])}
        </Table.Td>
      ))}
      <Table.Td px={0}>
        {!isRemoved && <IconButton icon={Trash2} label={words.remove(site)} onClick={onRemove} />}
      </Table.Td>
    </Table.Tr>
  );
}
