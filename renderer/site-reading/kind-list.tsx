import { Badge, Group, Text, UnstyledButton } from '@mantine/core';
import { CircleHelp } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import type { KindReading } from '../../core/model/pages/site-reading.ts';
import { roleNameOf, roleWords } from '../../core/words/roles.ts';
import { Foreign } from '../parts/foreign.tsx';
import { commonWords } from '../words/common.ts';
import { lookUp, useWords } from '../words/words.ts';
import classes from './site-reading.module.css';
import { readingWords } from './words.ts';

const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** The question on a doubtful kind, or else what it is. */
export function useKindTitle(): (kind: KindReading) => string {
  const { questions } = useWords(readingWords);
  const roles = useWords(roleWords);
  return (kind) => (kind.doubt && questions[roleNameOf(kind.doubt)]) ?? roles[roleNameOf(kind)];
}

/** "12 pages: 30 people, 41 ties". */
export function useKindCounts(): (kind: KindReading) => string {
  const { gaveNobody } = useWords(readingWords);
  const common = useWords(commonWords);
  return (kind) => {
    const gave = (['people', 'posts', 'ties'] as const).flatMap((what) => (kind[what] ? common[what](kind[what]) : []));
    return `${common.pages(kind.pages)}: ${gave.join(', ') || gaveNobody}`;
  };
}

interface KindListProps {
  kinds: KindReading[];
  chosen: KindReading;
  onChoose(kind: KindReading): void;
}

export function KindList({ kinds, chosen, onChoose }: KindListProps) {
  const words = useWords(readingWords);
  const [titleOf, countsOf] = [useKindTitle(), useKindCounts()];
  const step = (event: KeyboardEvent) => {
    const by = lookUp(STEPS, event.key);
    const at = kinds.indexOf(chosen) + (by ?? 0);
    const next = by && kinds[at];
    if (!next) return;
    event.preventDefault();
    onChoose(next);
    event.currentTarget.querySelectorAll('button')[at]?.focus();
  };
  return (
    <div role="tablist" aria-orientation="vertical" aria-label={words.kinds} onKeyDown={step}>
      {kinds.map((kind) => (
        <UnstyledButton
          key={kind.address}
          role="tab"
          className={classes.kind}
          aria-selected={kind === chosen}
          tabIndex={kind === chosen ? 0 : -1}
          onClick={() => onChoose(kind)}
        >
          <Group component="span" gap={6} wrap="nowrap" fz="sm" fw={600}>
            {kind.doubt && <CircleHelp size={16} color="var(--parea-warning)" />}
            {titleOf(kind)}
            {kind.isSaid && (
              <Badge component="span" size="sm" flex="none">
                {words.yours}
              </Badge>
            )}
          </Group>
          <Text span display="block" size="xs" ff="monospace">
            <Foreign>{kind.address}</Foreign>
          </Text>
          <Text span display="block" size="xs">
            {countsOf(kind)}
          </Text>
        </UnstyledButton>
      ))}
    </div>
  );
}
