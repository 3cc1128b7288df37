import { Badge, Button, Divider, Group, Menu, Tooltip } from '@mantine/core';
import { ChevronDown, FlaskConical, FolderOpen, Plus, Trash2, X } from 'lucide-react';
import type { ComponentType } from 'react';
import { useState } from 'react';
import { runCommand } from '../api/commands.ts';
import { ExportButton } from '../export/export-button.tsx';
import { ImportAction } from '../import/import-action.tsx';
import { Correcting } from '../inspector/why/correcting.tsx';
import { DeleteProjectDialog } from '../privacy/delete-dialogs.tsx';
import { deletionWords } from '../privacy/deletion-words.ts';
import { useWords } from '../words/words.ts';
import { AppearanceMenu } from './appearance-menu.tsx';
import type { OpenProject } from './project.ts';
import classes from './shell.module.css';
import { UndoButtons } from './undo-buttons.tsx';
import { shellWords } from './words.ts';

/** Buttons for the whole project, such as Import and Export. They are there on every screen, and so are their commands. */
const HEADER_ACTIONS: Record<string, ComponentType> = {
  correcting: Correcting,
  import: ImportAction,
  export: ExportButton,
};

function ProjectMenu({ name }: { name: string }) {
  const words = useWords(shellWords);
  const { projectAction } = useWords(deletionWords);
  const [isDeleting, setDeleting] = useState(false);
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <Button variant="subtle" size="compact-md" fz="md" fw={600} maw={320} rightSection={<ChevronDown size={14} />}>
          {name}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item leftSection={<Plus size={16} />} onClick={() => runCommand('new-project')}>
          {words.newProject}
        </Menu.Item>
        <Menu.Item leftSection={<FolderOpen size={16} />} onClick={() => runCommand('open-project')}>
          {words.openProject}
        </Menu.Item>
        <Menu.Item leftSection={<X size={16} />} onClick={() => runCommand('close-project')}>
          {words.closeProject}
        </Menu.Item>
        <Menu.Divider />
        <Menu.Item leftSection={<Trash2 size={16} />} onClick={() => setDeleting(true)}>
          {projectAction}
        </Menu.Item>
      </Menu.Dropdown>
      {isDeleting && <DeleteProjectDialog name={name} onClose={() => setDeleting(false)} />}
    </Menu>
  );
}

export function Header({ project }: { project: OpenProject }) {
  const words = useWords(shellWords);
  return (
    <header className={classes.header}>
      <ProjectMenu name={project.isSample ? words.sampleName : project.name} />
      {project.isSample && (
        <Tooltip label={words.inventedHint}>
          <Badge flex="none" leftSection={<FlaskConical size={12} />}>
            {words.invented}
          </Badge>
        </Tooltip>
      )}
      <Group gap="xs" ml="auto" wrap="nowrap">
        <UndoButtons />
        <Divider orientation="vertical" my={6} />
        {Object.entries(HEADER_ACTIONS).map(([name, Action]) => (
          <Action key={name} />
        ))}
        <AppearanceMenu />
      </Group>
    </header>
  );
}
