import { Button, Group, Paper, Text } from '@mantine/core';
import {
  CircleAlert,
  EyeOff,
  FlaskConical,
  Footprints,
  Info,
  type LucideIcon,
  TriangleAlert,
  WifiOff,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { HarvestStatus } from '../../../core/model/harvest/harvest.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { useProject } from '../../shell/project.ts';
import { describeProblem } from '../../words/problems.ts';
import { useLanguage, useWords } from '../../words/words.ts';
import type { SectionId } from '../settings/section.ts';
import { progressWords } from './words.ts';

const COLOURS = { plain: undefined, warning: 'var(--parea-warning)', failure: 'var(--mantine-color-error)' };

interface NoteProps {
  icon: LucideIcon;
  tone?: keyof typeof COLOURS;
  action?: [label: string, run: () => void];
  children: ReactNode;
}

export function Note({ icon: Icon, tone = 'plain', action, children }: NoteProps) {
  return (
    <Paper px="sm" py={6} bg="var(--parea-canvas)" c={COLOURS[tone]} role={tone === 'plain' ? 'note' : 'alert'}>
      <Group gap="xs" wrap="nowrap" mih={26}>
        <Icon size={16} />
        <Text size="sm" flex={1}>
          {children}
        </Text>
        {action && (
          <Button size="compact-sm" variant="default" flex="none" onClick={action[1]}>
            {action[0]}
          </Button>
        )}
      </Group>
    </Paper>
  );
}

/** What the analyst should know about the harvest as a whole, the most pressing first. */
export function Notes({ status, openSettings }: { status: HarvestStatus; openSettings(section: SectionId): void }) {
  const words = useWords(progressWords).notes;
  const language = useLanguage();
  const isSample = useProject()?.isSample;
  const { phase, cause, error, nearlyFull, optedOut, walk } = status;
  return (
    <>
      {cause === 'error' && (
        <Note icon={CircleAlert} tone="failure">
          {words.error} <Foreign>{describeProblem(error, language)}</Foreign>
        </Note>
      )}
      {(nearlyFull || cause === 'database-full') && (
        <Note icon={TriangleAlert} tone="warning">
          {cause === 'database-full' ? words.full : words.nearlyFull}
        </Note>
      )}
      {phase === 'offline' && (
        <Note icon={WifiOff} tone="warning">
          {words.offline}
        </Note>
      )}
      {cause === 'page-limit' && (
        <Note icon={Info} action={[words.raise, () => openSettings('limits')]}>
          {words.limit(status.queued)}
        </Note>
      )}
      {phase === 'finished' && status.accounts === 0 && <Note icon={Info}>{words.nobody}</Note>}
      {isSample && <Note icon={FlaskConical}>{words.sample}</Note>}
      {optedOut > 0 && (
        <Note icon={EyeOff} action={[words.why, () => openSettings('conduct')]}>
          {words.optedOut(optedOut)}
        </Note>
      )}
      {walk && <Note icon={Footprints}>{words.walk(walk.steps, walk.meanContacts)}</Note>}
    </>
  );
}
