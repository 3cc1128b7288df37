import { Button, Input, NumberInput, SegmentedControl, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { type AuditSubject, MAX_AUDIT_SEED } from '../../core/model/decisions/audit.ts';
import { queries } from '../api/queries.ts';
import { Caution } from '../parts/caution.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { DialogButtons } from '../parts/dialog-buttons.tsx';
import { useWords } from '../words/words.ts';
import { auditWords } from './words.ts';

const SIZES = { facts: [50, 100, 200, 400], pages: [20, 50, 100] } as const;

interface DrawDialogProps {
  subject: AuditSubject;
  /** The answers that a new sample takes the place of. */
  answered: number;
  onDrawn(): Promise<void>;
  onClose(): void;
}

export function DrawDialog({ subject, answered, onDrawn, onClose }: DrawDialogProps) {
  const words = useWords(auditWords);
  const [size, setSize] = useState(String(SIZES[subject][0]));
  const [seed, setSeed] = useState<number | string>(() => Math.floor(Math.random() * MAX_AUDIT_SEED));
  const drawing = useMutation(queries.audit.draw.mutationOptions({ onSuccess: onDrawn }));
  return (
    <Dialog opened title={words.subjects[subject].title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (seed !== '' && !drawing.isPending) drawing.mutate({ subject, size: Number(size), seed: Number(seed) });
        }}
      >
        <Stack>
          <Input.Wrapper label={words.subjects[subject].size} description={words.sizeHint} labelElement="div">
            <SegmentedControl
              mt={6}
              fullWidth
              aria-label={words.subjects[subject].size}
              data={SIZES[subject].map(String)}
              value={size}
              onChange={setSize}
            />
          </Input.Wrapper>
          <NumberInput
            hideControls
            allowDecimal={false}
            allowNegative={false}
            max={MAX_AUDIT_SEED}
            clampBehavior="strict"
            label={words.seed}
            description={words.seedHint}
            value={seed}
            onChange={setSeed}
          />
          {answered > 0 && <Caution>{words.replaces(answered)}</Caution>}
          <DialogButtons onCancel={onClose} focusesCancel={answered > 0}>
            <Button type="submit" data-autofocus={answered === 0 || undefined} disabled={seed === ''}>
              {words.drawAndBegin}
            </Button>
          </DialogButtons>
        </Stack>
      </form>
    </Dialog>
  );
}
