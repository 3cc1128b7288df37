import { Button, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import type { TableLocator } from '../../../core/model/decisions/correction.ts';
import { saveDelivery } from '../../api/delivery.ts';
import { queries } from '../../api/queries.ts';
import { DetailTicks, NO_DETAILS } from '../../export/detail-ticks.tsx';
import { exportWords } from '../../export/words.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { DialogButtons } from '../../parts/dialog-buttons.tsx';
import { useWords } from '../../words/words.ts';
import { useInspector } from '../state.ts';
import { inspectorWords } from '../words.ts';

interface SaveTableProps {
  id: string;
  table: TableLocator;
}

function Form({ onClose, ...page }: SaveTableProps & { onClose(): void }) {
  const similarity = useInspector((state) => state.similarity);
  const [ticked, setTicked] = useState(NO_DETAILS);
  const saving = useMutation(queries.inspect.saveTable.mutationOptions({ onSuccess: saveDelivery }));
  const save = () => saving.mutate({ ...page, similarity, ...ticked }, { onSuccess: onClose });
  return (
    <Stack>
      <DetailTicks ticked={ticked} onChange={setTicked} />
      <DialogButtons onCancel={onClose}>
        <Button loading={saving.isPending} onClick={save}>
          {useWords(exportWords).save}
        </Button>
      </DialogButtons>
    </Stack>
  );
}

export function SaveTable(props: SaveTableProps) {
  const { saveCsv } = useWords(inspectorWords);
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button size="compact-xs" variant="subtle" leftSection={<Download size={14} />} onClick={open}>
        {saveCsv}
      </Button>
      <Dialog opened={opened} onClose={close} title={saveCsv}>
        <Form {...props} onClose={close} />
      </Dialog>
    </>
  );
}
