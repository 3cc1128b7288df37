import { notifications, notificationsStore } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import type { Decision } from '../../core/model/decisions/decision.ts';
import type { DecisionStep } from '../../core/model/decisions/decision-step.ts';
import { api } from '../api/connection.ts';
import { queries } from '../api/queries.ts';
import { showNotice, showProblem } from '../parts/notices.tsx';
import { commonWords } from '../words/common.ts';
import { describeStep } from '../words/decision-steps.ts';
import { useLanguage, wordsNow } from '../words/words.ts';
import { shellWords } from './words.ts';

export type HistoryStep = 'undo' | 'redo';

export function hideUndoNotice(): void {
  notifications.updateState(notificationsStore, (shown) => shown.filter(({ id }) => !id?.startsWith('decision:')));
}

/** Only the newest decision can be undone, so only its notice may stay. */
function replaceNotice(step: DecisionStep, prefix: string, offered: HistoryStep): void {
  hideUndoNotice();
  showNotice(prefix + describeStep(step, useLanguage.getState()), {
    id: `decision:${crypto.randomUUID()}`,
    action: { label: wordsNow(commonWords)[offered], run: () => takeStep(offered) },
  });
}

/** Offers to undo a decision that an operation other than `decisions.make` has logged. */
export function offerUndo(logged: DecisionStep): void {
  replaceNotice(logged, '', 'undo');
}

export function takeStep(step: HistoryStep): void {
  api.decisions[step]().then((logged) => {
    const { undone, redone } = wordsNow(shellWords);
    if (logged && step === 'undo') replaceNotice(logged, `${undone}: `, 'redo');
    if (logged && step === 'redo') replaceNotice(logged, `${redone}: `, 'undo');
  }, showProblem);
}

/** `decide(decision)` logs it, says so, and offers to undo it. */
export function useDecide() {
  return useMutation(queries.decisions.make.mutationOptions({ onSuccess: offerUndo })).mutate;
}

/** `decideAll(decisions)` logs them as one step to undo. */
export function useDecideAll() {
  const { mutate, isPending } = useMutation(queries.decisions.makeBatch.mutationOptions({ onSuccess: offerUndo }));
  return ([first, ...rest]: Decision[]) => {
    if (first && !isPending) mutate([first, ...rest]);
  };
}
