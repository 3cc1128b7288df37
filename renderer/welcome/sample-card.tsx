import { Button, Group, Paper, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation, useQuery } from '@tanstack/react-query';
import { FlaskConical } from 'lucide-react';
import { api } from '../api/connection.ts';
import { queries } from '../api/queries.ts';
import { Dialog } from '../parts/dialog.tsx';
import { DialogButtons } from '../parts/dialog-buttons.tsx';
import { useWords } from '../words/words.ts';
import { welcomeWords } from './words.ts';

async function openSample(input: { discardWork: boolean }): Promise<void> {
  const { isNew } = await api.projects.openSample(input);
  if (isNew) await api.harvest.startSample();
}

export function SampleCard() {
  const words = useWords(welcomeWords).sample;
  const [isAsking, asking] = useDisclosure();
  const { data: hasWork } = useQuery(queries.projects.sampleHoldsWork.queryOptions());
  const open = useMutation({ mutationFn: openSample });
  return (
    <Paper withBorder p="md" radius="md">
      <Title order={2} size="h3">
        {words.title}
      </Title>
      <Text size="sm" c="dimmed" mt={2}>
        {hasWork ? words.hasWork : words.about}
      </Text>
      <Group gap="xs" mt="sm">
        <Button
          variant="default"
          leftSection={<FlaskConical size={16} />}
          loading={open.isPending}
          onClick={() => open.mutate({ discardWork: false })}
        >
          {hasWork ? words.resume : words.try}
        </Button>
        {hasWork && (
          <Button variant="subtle" onClick={asking.open}>
            {words.restart}
          </Button>
        )}
      </Group>
      <Dialog opened={isAsking} onClose={asking.close} title={words.restartTitle}>
        <Text>{words.restartWarning}</Text>
        <DialogButtons onCancel={asking.close} mt="lg" focusesCancel>
          <Button color="red" loading={open.isPending} onClick={() => open.mutate({ discardWork: true })}>
            {words.discard}
          </Button>
        </DialogButtons>
      </Dialog>
    </Paper>
  );
}
