import { Button, Kbd, Stack, Text, Title } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type AuditVerdict, VERDICTS } from '../../core/model/decisions/audit.ts';
import { isTalkKind } from '../../core/model/pages/discussion.ts';
import { talkWords } from '../../core/words/talk.ts';
import { queries } from '../api/queries.ts';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { useWords } from '../words/words.ts';
import { useExhibits, useViews } from './exhibits.tsx';
import { type Fact, Statement, useFact } from './fact.tsx';
import { useKeys } from './keys.ts';
import { QuestionFrame, type QuestionState } from './question-frame.tsx';
import { auditWords } from './words.ts';

function Hint({ fact }: { fact: Fact | null }) {
  const words = useWords(auditWords);
  const talk = useWords(talkWords);
  if (!fact) return words.goneHint;
  if (fact.of === 'people') return words.personHint;
  return isTalkKind(fact.tie.kind) ? talk[fact.tie.kind].meaning : words.tieHint;
}

export function FactQuestion({ turn }: { turn: QuestionState }) {
  const words = useWords(auditWords);
  const { data: fact, error } = useFact(turn.id);
  const isPair = fact?.of === 'ties' && fact.exhibits.length > 1;
  const captions = isPair ? [words.postBy(fact.from.label), words.firstPostBy(fact.to.label)] : [];
  const { panes, isShown } = useExhibits(fact?.exhibits, { captions });
  useViews(useFact(turn.nextId).data?.exhibits);
  const judging = useMutation(queries.audit.judgeFact.mutationOptions({ onSuccess: turn.onAnswered }));
  const isReady = fact !== undefined && isShown && !judging.isPending;
  const answer = (verdict: AuditVerdict) => () => isReady && judging.mutate({ id: turn.id, verdict });
  useKeys(Object.fromEntries(VERDICTS.map((verdict, at) => [at + 1, answer(verdict)])));
  return (
    <QuestionFrame turn={turn} panes={panes}>
      <ProblemAlert problem={error} />
      <Stack gap={6} mih={150} flex="none" aria-live="polite">
        {fact !== undefined && (
          <>
            <Title order={2} fz="sm" c="dimmed" fw={500}>
              {words.questions[fact?.of ?? 'gone']}
            </Title>
            {fact && (
              <Text fz="lg" fw={600}>
                <Statement fact={fact} />
              </Text>
            )}
            <Text fz="sm" c="dimmed">
              <Hint fact={fact} />
            </Text>
          </>
        )}
      </Stack>
      <Stack gap={6} flex="none">
        {VERDICTS.map((verdict, at) => (
          <Button
            key={verdict}
            data-once
            justify="space-between"
            variant={verdict === turn.verdict ? 'filled' : 'default'}
            rightSection={<Kbd aria-hidden>{at + 1}</Kbd>}
            aria-keyshortcuts={String(at + 1)}
            aria-pressed={verdict === turn.verdict}
            aria-disabled={!isReady}
            onClick={answer(verdict)}
          >
            {words.verdicts[verdict]}
          </Button>
        ))}
      </Stack>
      <Text fz="xs" c="dimmed">
        {words.factKeys}
      </Text>
    </QuestionFrame>
  );
}
