import { Button, Group, type GroupProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { commonWords } from '../words/common.ts';
import { useWords } from '../words/words.ts';

interface DialogButtonsProps extends Pick<GroupProps, 'mt'> {
  onCancel(): void;
  canCancel?: boolean;
  /** For a dialog in which a stray Enter would lose work. */
  focusesCancel?: boolean;
  /** Stands before the buttons, such as why the action is not possible. */
  remark?: ReactNode;
  /** The dialog's one filled button. */
  children: ReactNode;
}

export function DialogButtons({ onCancel, canCancel = true, focusesCancel, remark, children, mt }: DialogButtonsProps) {
  return (
    <Group justify="end" gap="xs" wrap="nowrap" mt={mt}>
      {remark}
      <Group gap="xs" flex="none">
        <Button variant="default" disabled={!canCancel} data-autofocus={focusesCancel || undefined} onClick={onCancel}>
          {useWords(commonWords).cancel}
        </Button>
        {children}
      </Group>
    </Group>
  );
}
