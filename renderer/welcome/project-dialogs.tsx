import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Outputs } from '../../core/api/router.ts';
import { useCommand } from '../api/commands.ts';
import { queries } from '../api/queries.ts';
import { Dialog } from '../parts/dialog.tsx';
import { useWords } from '../words/words.ts';
import { FolderPicker } from './folder-picker.tsx';
import { NewProjectForm } from './new-project-form.tsx';
import { welcomeWords } from './words.ts';

/** Carries out New, Open and Close, whether they come from a button or from the native menu. */
export function ProjectDialogs({ app }: { app: Outputs['app']['describe'] }) {
  const words = useWords(welcomeWords);
  const [shown, setShown] = useState<'new' | 'open' | null>(null);
  const hide = () => setShown(null);
  const open = useMutation(queries.projects.open.mutationOptions({ onSuccess: hide }));
  const close = useMutation(queries.projects.close.mutationOptions());
  const openFolder = (folder: string | null) => folder && open.mutate({ folder, mode: 'write' });
  const askSystem = useMutation(queries.projects.chooseFolder.mutationOptions({ onSuccess: openFolder }));

  useCommand('new-project', () => setShown('new'));
  useCommand('open-project', () =>
    app.hasFolderDialog ? askSystem.mutate({ title: words.openProject }) : setShown('open'),
  );
  useCommand('close-project', () => close.mutate(undefined));

  return (
    <>
      <Dialog opened={shown === 'new'} onClose={hide} title={words.newProject} size={520}>
        <NewProjectForm app={app} onDone={hide} />
      </Dialog>
      <Dialog opened={shown === 'open'} onClose={hide} title={words.openProject} size={520}>
        <FolderPicker wanted="project" onPick={openFolder} onCancel={hide} />
      </Dialog>
    </>
  );
}
