import { Button, Checkbox, Group, List, Paper, ScrollArea, Stack, Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import type { ErasurePreview } from '../../core/model/decisions/erasure.ts';
import { api } from '../api/connection.ts';
import { Caution } from '../parts/caution.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { DialogButtons } from '../parts/dialog-buttons.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { showNotice } from '../parts/notices.tsx';
import { readableAddress } from '../parts/readable-address.ts';
import { clearSelection } from '../people/selection.ts';
import { useWords } from '../words/words.ts';
import { type SubjectDialogProps, SurveyStatus, useSurveyJob } from './survey-job.tsx';
import { privacyWords } from './words.ts';

/** However many addresses there are, the warnings and buttons stay in a small window. */
const ADDRESSES_HEIGHT = 108;

export function EraseDialog({ person, onClose }: SubjectDialogProps) {
  const words = useWords(privacyWords);
  const [understood, setUnderstood] = useState(false);
  const input = { person: person.id };
  const [preview, setPreview] = useState<ErasurePreview | null>(null);
  const counting = useSurveyJob(
    (signal) => api.privacy.previewErasure(input, { signal }),
    (update) => update.stage === 'done' && setPreview(update.extent),
  );
  useEffect(() => counting.start(), [counting.start]);
  const job = useSurveyJob(
    (signal) => api.privacy.erase(input, { signal }),
    (update) => {
      if (update.stage !== 'done') return;
      showNotice(words.erased(update.extent.cutPages));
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
              {preview && words.extent(preview)}
            </Text>
          </Group>
          <ScrollArea.Autosize mah={ADDRESSES_HEIGHT} type="auto" scrollbars="y" viewportProps={{ tabIndex: 0 }}>
            {preview?.addresses.map((address) => (
              <Text key={address} size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
                <Foreign>{readableAddress(address)}</Foreign>
              </Text>
            ))}
          </ScrollArea.Autosize>
        </Paper>
        <SurveyStatus job={counting} />
        {preview && preview.namesakes > 0 && <Caution>{words.namesakes(preview.namesakes)}</Caution>}
        <List spacing={6} size="sm">
          {[...(preview ? words.changes(preview) : []), ...words.eraseEffects].map((effect) => (
            <List.Item key={effect}>{effect}</List.Item>
          ))}
        </List>
        <Checkbox label={words.understood} checked={understood} onChange={() => setUnderstood(!understood)} />
        <SurveyStatus job={job} />
        <DialogButtons onCancel={onClose} canCancel={!isRemoving}>
          <Button color="red" disabled={!understood || !preview} loading={job.isPending} onClick={job.start}>
            {words.erase}
          </Button>
        </DialogButtons>
      </Stack>
    </Dialog>
  );
}
