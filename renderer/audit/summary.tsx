import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useId } from 'react';
import type { AuditProgress, AuditSubject } from '../../core/model/decisions/audit.ts';
import { auditResultWords } from '../../core/words/audit.ts';
import { Caution } from '../parts/caution.tsx';
import cards from '../people/cards/cards.module.css';
import { useWords } from '../words/words.ts';
import { IncompletePage, WrongFact } from './mistakes.tsx';
import { auditWords } from './words.ts';

interface SummaryProps {
  subject: AuditSubject;
  audit: AuditProgress | null;
  onDraw(): void;
  onAsk(at: number): void;
  /** Its estimates. */
  children: ReactNode;
}

/** One audit: what it is for, how far it has got, and what came of it. */
export function Summary({ subject, audit, onDraw, onAsk, children }: SummaryProps) {
  const words = useWords(auditWords);
  const { outOfDate } = useWords(auditResultWords);
  const titleId = useId();
  const { title, about, mistakes } = words.subjects[subject];
  const items = audit?.items ?? [];
  const answered = items.filter(({ verdict }) => verdict).length;
  const next = items.findIndex(({ verdict }) => !verdict);
  const Mistake = subject === 'facts' ? WrongFact : IncompletePage;
  const mainVariant = subject === 'facts' ? 'filled' : 'default';
  return (
    <Stack component="section" aria-labelledby={titleId} gap="sm">
      <Title order={2} id={titleId}>
        {title}
      </Title>
      <Text c="dimmed">{about}</Text>
      {audit?.isOutOfDate && <Caution>{outOfDate}</Caution>}
      {answered > 0 && children}
      <Group gap="xs">
        {next >= 0 && (
          <Button variant={mainVariant} onClick={() => onAsk(next)}>
            {words.resume}
          </Button>
        )}
        <Button variant={audit ? 'default' : mainVariant} onClick={onDraw}>
          {audit ? words.drawAgain : words.draw}
        </Button>
        {audit && (
          <Text fz="sm" c="dimmed">
            {words.standing(answered, audit)}
          </Text>
        )}
      </Group>
      {items.some(({ verdict }) => verdict === 'wrong') && (
        <>
          <Title order={3} mt="xs">
            {mistakes}
          </Title>
          <ul className={cards.list} style={{ gap: 4 }}>
            {items.map(
              ({ id, verdict }, at) => verdict === 'wrong' && <Mistake key={id} id={id} onOpen={() => onAsk(at)} />,
            )}
          </ul>
        </>
      )}
    </Stack>
  );
}
