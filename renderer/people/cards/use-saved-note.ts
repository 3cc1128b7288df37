import { useDebouncedCallback, useWindowEvent } from '@mantine/hooks';
import { type ChangeEvent, useRef, useState } from 'react';
import type { DecisionStep } from '../../../core/model/decisions/decision-step.ts';
import type { Person } from '../../../core/model/graph/graph.ts';
import { api } from '../../api/connection.ts';
import { showProblem } from '../../parts/notices.tsx';
import { offerUndo } from '../../shell/decide.ts';

const PAUSE_MS = 500;

/** One stay in the box. It ends as one decision, however often it was saved. */
interface Sitting {
  sent: string;
  last?: DecisionStep;
  saving?: Promise<unknown>;
}

/** The props of a note's box. It saves at each pause in the typing, and when the box or the window is left. */
export function useSavedNote({ account, text: saved }: Person['notes'][number]) {
  const [draft, setDraft] = useState<{ text: string; isOpen: boolean } | null>(null);
  const sitting = useRef<Sitting | null>(null);
  if (draft && !draft.isOpen && draft.text.trim() === saved) setDraft(null);

  const save = (typed: string) => {
    const [own, text] = [sitting.current, typed.trim()];
    if (!own || text === own.sent) return;
    own.sent = text;
    own.saving = api.decisions.saveNote({ account, text, draftId: own.last?.id }).then(
      (logged) => {
        own.last = logged;
      },
      (problem) => {
        own.sent = saved;
        showProblem(problem);
      },
    );
  };
  // An emptied note would take its box away, so that waits until the box is left.
  const saveSoon = useDebouncedCallback((typed: string) => void (typed.trim() && save(typed)), {
    delay: PAUSE_MS,
    flushOnUnmount: true,
  });
  useWindowEvent('beforeunload', () => saveSoon.flush());

  return {
    value: draft?.text ?? saved,
    onChange: ({ target: { value } }: ChangeEvent<HTMLTextAreaElement>) => {
      sitting.current ??= { sent: saved };
      setDraft({ text: value, isOpen: true });
      saveSoon(value);
    },
    onBlur: () => {
      const own = sitting.current;
      if (!own || !draft) return;
      saveSoon.cancel();
      save(draft.text);
      sitting.current = null;
      setDraft({ ...draft, isOpen: false });
      void own.saving?.then(() => own.last && offerUndo(own.last));
    },
  };
}
