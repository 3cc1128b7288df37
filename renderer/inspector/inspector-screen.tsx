import { Button, Center, Loader, Stack, Text } from '@mantine/core';
import { useIntent } from '../shell/navigation.ts';
import { commonWords } from '../words/common.ts';
import { useWords } from '../words/words.ts';
import { AddressBar } from './address-bar.tsx';
import { Failed } from './failed.tsx';
import classes from './inspector.module.css';
import { Start } from './start.tsx';
import { openPage, stopOpening, useInspector } from './state.ts';
import { inspectorWords } from './words.ts';
import { Workbench } from './workbench.tsx';

function Opening() {
  const words = useWords(inspectorWords);
  const { cancel } = useWords(commonWords);
  return (
    <Center h="100%">
      <Stack align="center" gap="sm" role="status">
        <Loader size="sm" />
        <Text c="dimmed">{words.opening}</Text>
        <Button size="xs" variant="default" onClick={stopOpening}>
          {cancel}
        </Button>
      </Stack>
    </Center>
  );
}

function Content() {
  const page = useInspector(({ page }) => page);
  const isOpening = useInspector(({ opening }) => opening !== null);
  const problem = useInspector(({ problem }) => problem);
  if (page) return <Workbench key={page.id} page={page} />;
  if (isOpening) return <Opening />;
  return problem ? <Failed problem={problem} /> : <Start />;
}

export default function InspectorScreen() {
  useIntent('inspector', openPage);
  return (
    <div className={classes.screen}>
      <AddressBar />
      <Content />
    </div>
  );
}
