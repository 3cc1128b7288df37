import { Button, Group, NumberInput, Text, Title } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { MAX_MISSED_ON_PAGE } from '../../core/model/decisions/audit.ts';
import { queries } from '../api/queries.ts';
import { Foreign } from '../parts/foreign.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import cards from '../people/cards/cards.module.css';
import { useLanguage, useWords } from '../words/words.ts';
import { useExhibits } from './exhibits.tsx';
import { QuestionFrame, type QuestionState } from './question-frame.tsx';
import { auditWords } from './words.ts';

export function usePage(id: number) {
  return useQuery(queries.audit.page.queryOptions({ input: { id }, gcTime: 0 }));
}

/** It asks for a count and not for names, so that nobody is stored whom Parea could not find to erase. */
export function PageQuestion({ turn }: { turn: QuestionState }) {
  const words = useWords(auditWords);
  const language = useLanguage();
  const { data: page, error } = usePage(turn.id);
  const { panes, isShown } = useExhibits(page ? [page.exhibit] : [], { seeksMark: false });
  const [typed, setTyped] = useState<{ id: number; count: number | string }>();
  const count = typed?.id === turn.id ? typed.count : page?.missed || '';
  const judging = useMutation(queries.audit.judgePage.mutationOptions({ onSuccess: turn.onAnswered }));
  const isReady = page !== undefined && isShown && !judging.isPending;
  const answer = (missed: number | null) => isReady && judging.mutate({ id: turn.id, missed: page && missed });
  return (
    <QuestionFrame turn={turn} panes={panes}>
      <ProblemAlert problem={error} />
      <Title order={2}>{page === null ? words.questions.gone : words.questions.page}</Title>
      <form
        data-once
        onSubmit={(event) => {
          event.preventDefault();
          answer(Number(count));
        }}
      >
        <NumberInput
          autoFocus
          hideControls
          withKeyboardEvents={false}
          allowDecimal={false}
          allowNegative={false}
          max={MAX_MISSED_ON_PAGE}
          clampBehavior="strict"
          label={words.missed}
          description={words.missedHint}
          placeholder="0"
          value={count}
          onChange={(changed) => setTyped({ id: turn.id, count: changed })}
        />
        <Group gap={6} mt="xs">
          <Button type="submit" aria-disabled={!isReady}>
            {words.missedCount(Number(count))}
          </Button>
          <Button variant="default" aria-disabled={!isReady} onClick={() => answer(null)}>
            {words.verdicts.unsure}
          </Button>
        </Group>
      </form>
      <Text fz="xs" c="dimmed">
        {words.pageKeys}
      </Text>
      {page && <Title order={3}>{words.foundHere(page.people.length)}</Title>}
      <ul className={cards.list} style={{ gap: 2 }}>
        {page?.people
          .toSorted((one, other) => one.label.localeCompare(other.label, language))
          .map(({ id, label }) => (
            <Text component="li" key={id} fz="sm">
              <Foreign>{label}</Foreign>
            </Text>
          ))}
      </ul>
    </QuestionFrame>
  );
}
