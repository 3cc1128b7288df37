import { Button, Checkbox, Group, List, Paper, ScrollArea, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../api/connection.ts';
import { queries } from '../api/queries.ts';
import { Caution } from '../parts/caution.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { DialogButtons } from '../parts/dialog-buttons.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { showNotice } from '../parts/notices.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { readableAddress } from '../parts/readable-address.ts';
import type { PersonDialogProps } from '../people/cards/dialogs.tsx';
import { clearSelection } from '../people/selection.ts';
import { useWords } from '../words/words.ts';
import { SurveyStatus, useSurveyJob } from './survey-job.tsx';
import { privacyWords } from './words.ts';

/** However many addresses there are, the warnings and buttons stay in a small window. */
const ADDRESSES_HEIGHT = 108;

export function EraseDialog({ person, onClose }: PersonDialogProps) {
  const words = useWords(privacyWords);
  const [understood, setUnderstood] = useState(false);
  const input = { person: person.id };
  const preview = useQuery(queries.privacy.previewErasure.queryOptions({ input, gcTime: 0, meta: { refreshOn: [] } }));
  const job = useSurveyJob(
    (signal) => api.privacy.erase(input, { signal }),
    (update) => {
      if (update.stage !== 'done') return;
      showNotice(words.erased(update.copiesRemoved));
      clearSelection();
      onClose();
    },
  );
  const isRemoving = job.isPending && job.step?.stage === 'removing';
  return (
    <Dialog opened title={words.eraseTitle} onClose={isRemoving ? () => {} : onClose} size="lg">
      <Stack gap="sm">
        <Paper withBorder p="sm">
          <Group justify="space-between" wrap="nowrap">
            <Text fw={600}>
              <Foreign>{person.label}</Foreign>
            </Text>
            <Text size="sm" c="dimmed" flex="none">
              {preview.data && words.extent(preview.data.accounts, preview.data.ties)}
            </Text>
          </Group>
          <ScrollArea.Autosize mah={ADDRESSES_HEIGHT} type="auto" scrollbars="y" viewportProps={{ tabIndex: 0 }}>
            {preview.data?.addresses.map((address) => (
              <Text key={address} size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
                <Foreign>{readableAddress(address)}</Foreign>
              </Text>
            ))}
          </ScrollArea.Autosize>
        </Paper>
        <ProblemAlert problem={preview.error} />
        {preview.data && preview.data.namesakes > 0 && <Caution>{words.namesakes(preview.data.namesakes)}</Caution>}
        <List spacing={6} size="sm">
          {words.eraseEffects.map((effect) => (
            <List.Item key={effect}>{effect}</List.Item>
          ))}
        </List>
        <Checkbox label={words.understood} checked={understood} onChange={() => setUnderstood(!understood)} />
        <SurveyStatus job={job} />
        <DialogButtons onCancel={onClose} canCancel={!isRemoving}>
          <Button color="red" disabled={!understood || !preview.data} loading={job.isPending} onClick={job.start}>
            {words.erase}
          </Button>
        </DialogButtons>
      </Stack>
    </Dialog>
  );
}
