import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Outputs } from '../../core/api/router.ts';
import { queries } from '../api/queries.ts';
import { DialogButtons } from '../parts/dialog-buttons.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { useWords } from '../words/words.ts';
import { FolderPicker } from './folder-picker.tsx';
import { welcomeWords } from './words.ts';

export function NewProjectForm({ app, onDone }: { app: Outputs['app']['describe']; onDone(): void }) {
  const words = useWords(welcomeWords);
  const [name, setName] = useState('');
  const [parent, setParent] = useState(app.projectsFolder);
  const [isPicking, setPicking] = useState(false);
  const pick = (folder: string | null) => {
    if (folder) setParent(folder);
    setPicking(false);
  };
  const askSystem = useMutation(queries.projects.chooseFolder.mutationOptions({ onSuccess: pick }));
  const create = useMutation(
    queries.projects.create.mutationOptions({ onSuccess: onDone, meta: { showsProblem: true } }),
  );

  if (isPicking) return <FolderPicker wanted="place" onPick={pick} onCancel={() => pick(null)} />;
  return (
    <Stack
      component="form"
      onSubmit={(event) => {
        event.preventDefault();
        create.mutate({ name, parent });
      }}
    >
      <TextInput
        autoFocus
        data-autofocus
        label={words.name}
        placeholder={words.nameExample}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <Group justify="space-between" wrap="nowrap">
        <div>
          <Text size="sm" fw={500}>
            {words.keptIn}
          </Text>
          <Text size="sm" c="dimmed">
            <Foreign>{parent}</Foreign>
          </Text>
        </div>
        <Button
          variant="default"
          size="xs"
          flex="none"
          onClick={() => (app.hasFolderDialog ? askSystem.mutate({ title: words.whereToKeep }) : setPicking(true))}
        >
          {words.change}
        </Button>
      </Group>
      <ProblemAlert problem={create.error} />
      <DialogButtons onCancel={onDone} mt="xs">
        <Button type="submit" disabled={!name.trim()} loading={create.isPending}>
          {words.create}
        </Button>
      </DialogButtons>
    </Stack>
  );
}
