import { Badge, Button, Group, NavLink, Paper, Stack, Text, TextInput } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowUp, Folder, Waypoints } from 'lucide-react';
import { useState } from 'react';
import { queries } from '../api/queries.ts';
import { DialogButtons } from '../parts/dialog-buttons.tsx';
import { IconButton } from '../parts/icon-button.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { useWords } from '../words/words.ts';
import { welcomeWords } from './words.ts';

interface FolderPickerProps {
  /** An existing project, or a folder to make one in. */
  wanted: 'project' | 'place';
  onPick(folder: string): void;
  onCancel(): void;
}

/** Stands in for the system's dialog in a browser, which will not tell a page where a folder is. */
export function FolderPicker({ wanted, onPick, onCancel }: FolderPickerProps) {
  const words = useWords(welcomeWords).picker;
  const [folder, setFolder] = useState<string | null>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const { data: listing, error } = useQuery(
    queries.projects.listFolder.queryOptions({ input: { folder }, staleTime: 0, placeholderData: keepPreviousData }),
  );
  const path = typed ?? listing?.folder ?? folder ?? '';
  // "Copy as path" on Windows adds quotes.
  const barePath = path.trim().replace(/^"(.*)"$/, '$1');
  const enter = (next: string | null) => {
    setFolder(next);
    setTyped(null);
  };
  return (
    <Stack gap="sm">
      <Group gap={6} wrap="nowrap">
        <IconButton
          icon={ArrowUp}
          label={words.up}
          disabled={!listing?.parent}
          onClick={() => enter(listing?.parent ?? null)}
        />
        <TextInput
          flex={1}
          data-autofocus
          aria-label={words.folder}
          value={path}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && enter(barePath || null)}
        />
      </Group>
      <Paper withBorder h={260} p={4} style={{ overflowY: 'auto' }}>
        <ProblemAlert problem={error} />
        {listing?.children.map((child) => (
          <NavLink
            key={child.folder}
            component="button"
            label={child.name}
            leftSection={child.isProject ? <Waypoints size={16} /> : <Folder size={16} />}
            rightSection={child.isProject && <Badge>{words.project}</Badge>}
            disabled={child.isProject && wanted === 'place'}
            onClick={() => (child.isProject && wanted === 'project' ? onPick : enter)(child.folder)}
          />
        ))}
        <Text c="dimmed" size="sm" p="xs">
          {listing?.children.length === 0 && words.empty}
          {listing && listing.unlisted > 0 && words.unlisted(listing.unlisted)}
        </Text>
      </Paper>
      <DialogButtons onCancel={onCancel}>
        <Button
          disabled={!barePath || (wanted === 'project' && typed === null && !listing?.isProject)}
          onClick={() => onPick(barePath)}
        >
          {wanted === 'project' ? words.open : words.choose}
        </Button>
      </DialogButtons>
    </Stack>
  );
}
