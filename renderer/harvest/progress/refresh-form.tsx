import { Button, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { ScheduleName } from '../../../core/model/harvest/settings.ts';
import { queries } from '../../api/queries.ts';
import { DialogButtons } from '../../parts/dialog-buttons.tsx';
import { useWords } from '../../words/words.ts';
import { ChoiceGroup } from '../settings/choice-group.tsx';
import { choiceWords } from '../settings/choice-words.ts';
import { CountInput } from '../settings/count-input.tsx';
import { harvestWords } from '../words.ts';

export function RefreshForm({ fetchedPages, onDone }: { fetchedPages: number; onDone(): void }) {
  const words = useWords(harvestWords).refresh;
  const { schedules } = useWords(choiceWords);
  const [schedule, setSchedule] = useState<ScheduleName>('freshness');
  const [pages, setPages] = useState<number | null>(null);
  const refresh = useMutation(queries.harvest.refresh.mutationOptions({ onSuccess: onDone }));
  return (
    <Stack
      component="form"
      onSubmit={(event) => {
        event.preventDefault();
        refresh.mutate({ schedule, pages });
      }}
    >
      <Text size="sm">{words.about}</Text>
      <CountInput
        data-autofocus
        label={words.howMany}
        placeholder={words.all(fetchedPages)}
        min={1}
        value={pages}
        onChange={setPages}
      />
      <ChoiceGroup label={words.schedule} choices={schedules} value={schedule} onChange={setSchedule} />
      <DialogButtons onCancel={onDone}>
        <Button type="submit" loading={refresh.isPending}>
          {words.start}
        </Button>
      </DialogButtons>
    </Stack>
  );
}
