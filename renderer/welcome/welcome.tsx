import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { FolderOpen, Plus } from 'lucide-react';
import icon from '../../resources/icon.svg';
import { runCommand } from '../api/commands.ts';
import { AppearanceMenu } from '../shell/appearance-menu.tsx';
import { useWords } from '../words/words.ts';
import { Circles } from './circles.tsx';
import { RecentProjects } from './recent-projects.tsx';
import { SampleCard } from './sample-card.tsx';
import classes from './welcome.module.css';
import { welcomeWords } from './words.ts';

export function Welcome() {
  const words = useWords(welcomeWords);
  return (
    <main className={classes.welcome}>
      <div className={classes.choices}>
        <Stack gap={28} w="100%" maw={440} m="auto">
          <div>
            <Group gap="sm" mb="lg">
              <img src={icon} alt="" width={40} height={40} />
              <Title order={1}>Parea</Title>
            </Group>
            <Text fz={28} fw={600} lh={1.2} lts="-0.02em" textWrap="balance">
              {words.tagline}
            </Text>
            <Text c="dimmed" mt="xs">
              {words.pitch}
            </Text>
          </div>
          <Group gap="xs">
            <Button leftSection={<Plus size={16} />} onClick={() => runCommand('new-project')}>
              {words.newProject}
            </Button>
            <Button variant="default" leftSection={<FolderOpen size={16} />} onClick={() => runCommand('open-project')}>
              {words.openProject}
            </Button>
          </Group>
          <RecentProjects />
          <SampleCard />
        </Stack>
      </div>
      <div className={classes.picture}>
        <Circles />
      </div>
      <div className={classes.corner}>
        <AppearanceMenu />
      </div>
    </main>
  );
}
