import { Button, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { Correction } from '../../../core/model/decisions/correction.ts';
import { queries } from '../../api/queries.ts';
import { Caution } from '../../parts/caution.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { DialogButtons } from '../../parts/dialog-buttons.tsx';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { useDecide } from '../../shell/decide.ts';
import { useFormat, useWords } from '../../words/words.ts';
import { useInspector } from '../state.ts';
import { keyOf } from '../tables.ts';
import { verdictWords } from './verdict-words.ts';

interface CorrectionDialogProps {
  correction: Correction;
  description: string;
  onClose(): void;
}

/** Says how many pages a correction will change before it is made. */
export function CorrectionDialog({ correction, description, onClose }: CorrectionDialogProps) {
  const words = useWords(verdictWords);
  const format = useFormat();
  const decide = useDecide();
  const hasMovedThreshold = useInspector(({ similarity }) => similarity !== null);
  const { data: reach, error } = useQuery(queries.intake.reach.queryOptions({ input: correction, gcTime: 0 }));
  const beyondReach = useQuery(queries.decisions.beyondReach.queryOptions({ input: correction, gcTime: 0 })).data ?? 0;
  const apply = () => {
    decide({ kind: 'correct', correction });
    // A correction can reorder the tables.
    useInspector.setState({ tableKey: keyOf({ locator: correction.table }) });
    onClose();
  };
  return (
    <Dialog opened onClose={onClose} title={words.correctTitle}>
      <Stack gap="sm">
        <Text fw={600}>{description}</Text>
        <Text role="status">{reach === undefined ? words.counting : words.reach(reach, correction.site)}</Text>
        <Text size="sm" c="dimmed">
          {words.reachDetail} {hasMovedThreshold && words.withThreshold(format.percent(correction.similarity))}
        </Text>
        {beyondReach > 0 && <Caution>{words.beyondReach(beyondReach)}</Caution>}
        <ProblemAlert problem={error} />
        <DialogButtons onCancel={onClose} mt="xs">
          <Button disabled={reach === undefined} onClick={apply}>
            {words.apply}
          </Button>
        </DialogButtons>
      </Stack>
    </Dialog>
  );
}
