import { Progress, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useCallback, useEffect, useRef, useState } from 'react';
import type { SurveyProgress } from '../../core/model/decisions/erasure.ts';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { useWords } from '../words/words.ts';
import { privacyWords } from './words.ts';

export interface SubjectDialogProps {
  person: { id: string; label: string };
  onClose(): void;
}

type SurveyStep = SurveyProgress | { stage: 'removing' | 'done' };

/** A job that searches the project for a person first. Closing its dialog stops the search. */
export function useSurveyJob<Update extends SurveyStep>(
  begin: (signal: AbortSignal) => Promise<AsyncIterable<Update>>,
  onUpdate: (update: Update) => void,
) {
  const [step, setStep] = useState<SurveyStep | null>(null);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  const { mutate, isPending, error } = useMutation({
    meta: { showsProblem: true },
    async mutationFn() {
      running.current = new AbortController();
      setStep(null);
      for await (const update of await begin(running.current.signal)) {
        // Removal takes the person's card away, and the dialog with it. Its outcome must still be told.
        if (update.stage === 'removing') running.current = null;
        setStep(update);
        onUpdate(update);
      }
    },
  });
  return { start: useCallback(() => mutate(), [mutate]), isPending, error, step };
}

export function SurveyStatus({ job: { isPending, error, step } }: { job: ReturnType<typeof useSurveyJob> }) {
  const words = useWords(privacyWords);
  if (!isPending) return <ProblemAlert problem={error} />;
  const isReading = step?.stage === 'reading';
  const text = isReading ? words.reading(step.done, step.total) : words[step ? 'removing' : 'starting'];
  return (
    <Stack gap={4}>
      <Progress aria-label={text} value={isReading ? (100 * step.done) / step.total : 100} animated={!isReading} />
      <Text size="sm" c="dimmed">
        {text}
      </Text>
    </Stack>
  );
}
