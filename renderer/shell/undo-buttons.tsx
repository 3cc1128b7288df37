import { Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Redo2, Undo2 } from 'lucide-react';
import type { DecisionStep } from '../../core/model/decisions/decision-step.ts';
import { useCommand } from '../api/commands.ts';
import { queries } from '../api/queries.ts';
import { IconButton } from '../parts/icon-button.tsx';
import { commonWords } from '../words/common.ts';
import { describeStep } from '../words/decision-steps.ts';
import { useLanguage, useWords } from '../words/words.ts';
import { type HistoryStep, takeStep } from './decide.ts';
import { isTyping } from './shortcuts.ts';

function StepButton({ step, next }: { step: HistoryStep; next: DecisionStep | null | undefined }) {
  const name = useWords(commonWords)[step];
  const language = useLanguage();
  // The native menu sends the same command for a slip in a text field.
  useCommand(step, () => (isTyping() ? document.execCommand(step) : takeStep(step)));
  return (
    <IconButton
      icon={step === 'undo' ? Undo2 : Redo2}
      label={next ? `${name}: ${describeStep(next, language)}` : name}
      data-once
      disabled={!next}
      onClick={() => takeStep(step)}
    />
  );
}

export function UndoButtons() {
  const { data } = useQuery(queries.decisions.next.queryOptions());
  return (
    <Group gap={2} wrap="nowrap">
      <StepButton step="undo" next={data?.toUndo} />
      <StepButton step="redo" next={data?.toRedo} />
    </Group>
  );
}
