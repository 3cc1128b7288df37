import { Button, Code, Stack, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { queries } from '../../api/queries.ts';
import { useProject } from '../../shell/project.ts';
import { useWords } from '../../words/words.ts';
import { ConnectForm } from './connect-form.tsx';
import { machineWords } from './words.ts';
import { Workers } from './workers.tsx';

function Connected({ address }: { address: string }) {
  const words = useWords(machineWords);
  const disconnect = useMutation(queries.cluster.disconnect.mutationOptions());
  return (
    <>
      <Text size="sm" fw={600} role="status">
        {words.connected(address)}
      </Text>
      <Workers />
      <Stack gap={4}>
        <Text size="sm">{words.howToAdd}</Text>
        <Code block>parea worker --queue {address}</Code>
      </Stack>
      <Button variant="default" me="auto" loading={disconnect.isPending} onClick={() => disconnect.mutate(undefined)}>
        {words.disconnect}
      </Button>
    </>
  );
}

/** The settings' tab for several computers. It acts at once, because a connection is not saved with the project. */
export function Machines() {
  const words = useWords(machineWords);
  const { data: status } = useQuery(queries.cluster.status.queryOptions());
  if (useProject()?.isSample) return <Text size="sm">{words.sample}</Text>;
  return (
    <>
      <Text size="sm">{words.about}</Text>
      {status ? <Connected address={status.address} /> : <ConnectForm />}
    </>
  );
}
