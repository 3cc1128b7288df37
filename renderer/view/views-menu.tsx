import { Button, Divider, Group, Popover, ScrollArea, Stack, Text, TextInput } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Bookmark, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { MAX_VIEW_NAME_CHARS, type SavedView } from '../../core/model/graph/view.ts';
import { queries } from '../api/queries.ts';
import { Foreign } from '../parts/foreign.tsx';
import { IconButton } from '../parts/icon-button.tsx';
import { showNotice } from '../parts/notices.tsx';
import { useWords } from '../words/words.ts';
import { currentView, showView } from './view.ts';
import { viewWords } from './words.ts';

/** Saves the view under a name, and brings a saved one back. */
export function ViewsMenu() {
  const words = useWords(viewWords);
  const [isOpen, setOpen] = useState(false);
  const [name, setName] = useState('');
  const { data: views = [] } = useQuery(queries.network.views.list.queryOptions({ enabled: isOpen }));
  const save = useMutation(queries.network.views.save.mutationOptions());
  const deletion = useMutation(queries.network.views.delete.mutationOptions());
  const remove = (saved: SavedView) => {
    const action = { label: words.undo, run: () => save.mutate(saved) };
    deletion.mutate({ name: saved.name }, { onSuccess: () => showNotice(words.deleted(saved.name), { action }) });
  };
  const open = ({ view }: SavedView) => {
    showView(view);
    setOpen(false);
  };
  return (
    <Popover position="bottom-end" width={340} opened={isOpen} onChange={setOpen} trapFocus returnFocus>
      <Popover.Target>
        <Button size="xs" variant="default" leftSection={<Bookmark size={15} />} onClick={() => setOpen(!isOpen)}>
          {words.views}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Stack gap="xs">
          <form
            onSubmit={(event) => {
              event.preventDefault();
              save.mutate({ name, view: currentView() }, { onSuccess: () => setName('') });
            }}
          >
            <Group gap={6} align="flex-end" wrap="nowrap">
              <TextInput
                size="xs"
                flex={1}
                label={words.name}
                maxLength={MAX_VIEW_NAME_CHARS}
                value={name}
                onChange={({ target }) => setName(target.value)}
              />
              <Button size="xs" type="submit" disabled={!name.trim()}>
                {views.some((saved) => saved.name === name.trim().normalize()) ? words.replace : words.save}
              </Button>
            </Group>
          </form>
          <Text size="xs" c="dimmed">
            {words.hint}
          </Text>
          {views.length > 0 && <Divider color="var(--parea-line)" />}
          <ScrollArea.Autosize mah={320} scrollbars="y">
            {views.map((saved) => (
              <Group key={saved.name} gap={4} wrap="nowrap">
                <Button size="xs" variant="subtle" justify="flex-start" w={274} onClick={() => open(saved)}>
                  <Foreign>{saved.name}</Foreign>
                </Button>
                <IconButton icon={Trash2} label={words.delete(saved.name)} onClick={() => remove(saved)} />
              </Group>
            ))}
          </ScrollArea.Autosize>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
