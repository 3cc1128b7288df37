// What the analyst found wrong, with the ways to put it right.

import { Button, Group, Text, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Decision } from '../../core/model/decisions/decision.ts';
import type { Exhibit } from '../../core/network/audit/exhibits.ts';
import { startTeaching } from '../inspector/teach/state.ts';
import { Foreign } from '../parts/foreign.tsx';
import { readableAddress } from '../parts/readable-address.ts';
import cards from '../people/cards/cards.module.css';
import { openSighting } from '../people/cards/sources.tsx';
import { useDecide } from '../shell/decide.ts';
import { useWords } from '../words/words.ts';
import { type Fact, Statement, useFact } from './fact.tsx';
import { usePage } from './page-question.tsx';
import { auditWords } from './words.ts';

export interface MistakeProps {
  id: number;
  /** Asks the question again. */
  onOpen(): void;
}

interface RowProps extends Pick<MistakeProps, 'onOpen'> {
  exhibit?: Exhibit;
  rejection?: Decision;
  children: ReactNode;
}

function teachFrom({ sighting, seek }: Exhibit): void {
  startTeaching();
  openSighting(sighting, seek);
}

function Row({ exhibit, rejection, onOpen, children }: RowProps) {
  const words = useWords(auditWords);
  const decide = useDecide();
  return (
    <Group component="li" gap={6} wrap="nowrap" mih={26} fz="sm">
      <UnstyledButton className={cards.name} mr="auto" style={{ overflowWrap: 'anywhere' }} onClick={onOpen}>
        {children}
      </UnstyledButton>
      {rejection && (
        <Button size="compact-sm" variant="default" flex="none" data-once onClick={() => decide(rejection)}>
          {words.reject}
        </Button>
      )}
      {exhibit?.sighting.stored && (
        <Button size="compact-sm" variant="default" flex="none" onClick={() => teachFrom(exhibit)}>
          {words.teach}
        </Button>
      )}
    </Group>
  );
}

function Gone() {
  return (
    <Text component="li" fz="sm" c="dimmed" mih={26}>
      {useWords(auditWords).questions.gone}
    </Text>
  );
}

function rejectionOf(fact: Fact): Decision {
  if (fact.of === 'people') return { kind: 'reject-person', accounts: [fact.person.id] };
  const { from, to, kind } = fact.tie;
  return { kind: 'reject-tie', tie: { from, to, kind } };
}

export function WrongFact({ id, onOpen }: MistakeProps) {
  const { data: fact } = useFact(id);
  if (!fact) return fact === null && <Gone />;
  return (
    <Row exhibit={fact.exhibits[0]} rejection={rejectionOf(fact)} onOpen={onOpen}>
      <Statement fact={fact} />
    </Row>
  );
}

export function IncompletePage({ id, onOpen }: MistakeProps) {
  const words = useWords(auditWords);
  const { data: page } = usePage(id);
  if (!page) return page === null && <Gone />;
  return (
    <Row exhibit={page.exhibit} onOpen={onOpen}>
      {words.missedCount(page.missed)}: <Foreign>{readableAddress(page.exhibit.sighting.url)}</Foreign>
    </Row>
  );
}
