import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Download } from 'lucide-react';
import { useCommand } from '../api/commands.ts';
import { Dialog } from '../parts/dialog.tsx';
import { useWords } from '../words/words.ts';
import { ExportForm } from './export-form.tsx';
import { exportWords } from './words.ts';

export function ExportButton() {
  const words = useWords(exportWords);
  const [opened, { open, close }] = useDisclosure();
  useCommand('export', open);
  return (
    <>
      <Button size="xs" variant="default" leftSection={<Download size={16} />} onClick={open}>
        {words.export}
      </Button>
      <Dialog opened={opened} onClose={close} title={words.export} size={840}>
        <ExportForm onClose={close} />
      </Dialog>
    </>
  );
}
