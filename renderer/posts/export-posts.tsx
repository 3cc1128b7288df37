import { Button, Checkbox, Divider, Group, Radio, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import type { PostFormat } from '../../core/model/graph/posts.ts';
import { saveDelivery } from '../api/delivery.ts';
import { queries } from '../api/queries.ts';
import { DetailTicks, NO_DETAILS } from '../export/detail-ticks.tsx';
import { exportWords } from '../export/words.ts';
import { Caution } from '../parts/caution.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { DialogButtons } from '../parts/dialog-buttons.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { useWords } from '../words/words.ts';
import { type PostQuery, usePosts } from './state.ts';
import { postsWords } from './words.ts';

const FORMATS: PostFormat[] = ['xlsx', 'csv'];

interface ExportProps {
  request: PostQuery;
  total: number;
}

function Form({ request, total, onClose }: ExportProps & { onClose(): void }) {
  const words = useWords(postsWords);
  const common = useWords(exportWords);
  const sorting = usePosts((state) => state.sorting);
  const [format, setFormat] = useState<PostFormat>('xlsx');
  const [ticked, setTicked] = useState(NO_DETAILS);
  const [pseudonymise, setPseudonymise] = useState(false);
  const saving = useMutation(
    queries.posts.save.mutationOptions({
      meta: { showsProblem: true },
      onSuccess({ delivery }) {
        saveDelivery(delivery);
        if (delivery.kind !== 'cancelled') onClose();
      },
    }),
  );
  return (
    <Stack>
      <Radio.Group label={common.format} value={format} onChange={(value) => setFormat(value as PostFormat)}>
        <Group mt="xs">
          {FORMATS.map((one) => (
            <Radio key={one} value={one} label={words.formats[one]} />
          ))}
        </Group>
      </Radio.Group>
      <DetailTicks ticked={ticked} disabled={pseudonymise} onChange={setTicked} />
      <Divider />
      <Checkbox
        description={words.pseudonymiseHint}
        label={common.pseudonymise}
        checked={pseudonymise}
        onChange={() => setPseudonymise(!pseudonymise)}
      />
      {pseudonymise && <Caution>{common.shapeWarning}</Caution>}
      <ProblemAlert problem={saving.error} />
      <DialogButtons onCancel={onClose} remark={<Text size="sm">{words.exported(total)}</Text>}>
        <Button
          loading={saving.isPending}
          onClick={() => saving.mutate({ ...request, ...sorting, ...ticked, pseudonymise, format })}
        >
          {common.save}
        </Button>
      </DialogButtons>
    </Stack>
  );
}

/** Saves the table as the screen has it: the same posts, in the same order. */
export function ExportPosts(props: ExportProps) {
  const words = useWords(postsWords);
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button size="xs" variant="default" leftSection={<Download size={16} />} onClick={open}>
        {words.exportTitle}
      </Button>
      <Dialog opened={opened} onClose={close} title={words.exportTitle}>
        <Form {...props} onClose={close} />
      </Dialog>
    </>
  );
}
