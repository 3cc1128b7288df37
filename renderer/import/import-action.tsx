import { Button } from '@mantine/core';
import { FilePlus } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { isArchiveName } from '../../core/model/harvest/import.ts';
import { useCommand } from '../api/commands.ts';
import { api } from '../api/connection.ts';
import { Dialog } from '../parts/dialog.tsx';
import { showNotice, showProblem } from '../parts/notices.tsx';
import { goTo, useNavigation } from '../shell/navigation.ts';
import { useWords } from '../words/words.ts';
import { AddressForm } from './address-form.tsx';
import { Chooser } from './chooser.tsx';
import { DropTarget } from './drop-target.tsx';
import { type ImportProgress, ImportStatus } from './import-status.tsx';
import { useJob } from './job.ts';
import { droppedFiles, type PickedFile } from './picked-files.ts';
import { withUploads } from './upload.ts';
import { importWords } from './words.ts';

/** The header's Import button, the menu's command and the window's drop target, which all end in one dialog. */
export function ImportAction() {
  const words = useWords(importWords);
  const [isOpen, setOpen] = useState(false);
  const job = useJob<ImportProgress & { asking?: ComponentProps<typeof AddressForm> }>();
  const inspects = useNavigation(({ screen }) => screen === 'inspector') && !isOpen;

  const open = () => {
    if (!isOpen) job.reset();
    setOpen(true);
  };
  useCommand('import', open);

  const close = () => {
    job.stop();
    setOpen(false);
  };

  const start = (files: PickedFile[]) => {
    setOpen(true);
    return job.run((report, signal) => {
      report({ sentShare: 0 });
      return withUploads(files, { signal, onProgress: (sentShare) => report({ sentShare }) }, async (uploads) => {
        const listed = uploads.map((upload, at) => ({ ...upload, isChosen: files[at]?.isChosen ?? false }));
        const run = async (address: { url?: string | null; mayAsk?: boolean; isAnswer?: boolean }) => {
          for await (const step of await api.intake.importUploads({ uploads: listed, ...address }, { signal })) {
            if (step.question) return step.question;
            report({ sentShare: 1, report: step });
          }
          return null;
        };
        const question = await run({ mayAsk: true });
        if (!question) return;
        const url = await new Promise<string | null>((onAnswer, reject) => {
          signal.addEventListener('abort', () => reject(signal.reason));
          report({ sentShare: 1, asking: { ...question, onAnswer } });
        });
        report({ sentShare: 1 });
        await run({ url, isAnswer: true });
      });
    });
  };

  const take = (files: PickedFile[]) => {
    const [only] = files;
    if (job.isRunning) showNotice(words.oneAtATime);
    else if (inspects && files.length === 1 && only && !isArchiveName(only.name))
      goTo('inspector', { kind: 'file', file: only.file });
    else void start(files);
  };

  return (
    <>
      <Button size="xs" variant="default" leftSection={<FilePlus size={14} />} onClick={open}>
        {words.import}
      </Button>
      <DropTarget
        title={inspects ? words.dropToInspect : words.dropToImport}
        text={inspects ? words.severalAreImported : words.whatIsTaken}
        onDrop={(transfer) => droppedFiles(transfer).then(take, showProblem)}
      />
      <Dialog opened={isOpen} onClose={close} closeOnClickOutside={!job.isRunning} title={words.title} size={520}>
        {job.progress?.asking ? (
          <AddressForm {...job.progress.asking} />
        ) : job.progress ? (
          <ImportStatus
            {...job.progress}
            isRunning={job.isRunning}
            problem={job.problem}
            onStop={job.stop}
            onClose={close}
          />
        ) : (
          <Chooser onChoose={start} />
        )}
      </Dialog>
    </>
  );
}
