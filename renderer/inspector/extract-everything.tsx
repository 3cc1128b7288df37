import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import { RefreshCw } from 'lucide-react';
import { useState } from 'react';
import type { ExtractionProgress } from '../../core/model/harvest/import.ts';
import { api } from '../api/connection.ts';
import { useJob } from '../import/job.ts';
import { Dialog } from '../parts/dialog.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { commonWords } from '../words/common.ts';
import { useWords } from '../words/words.ts';
import { inspectorWords } from './words.ts';

export function ExtractEverything() {
  const words = useWords(inspectorWords);
  const common = useWords(commonWords);
  const [isOpen, setOpen] = useState(false);
  const job = useJob<ExtractionProgress>();
  const { done = 0, total = 0, failed = 0 } = job.progress ?? {};
  const close = () => {
    job.reset();
    setOpen(false);
  };
  const start = () =>
    job.run(async (report, signal) => {
      for await (const progress of await api.intake.extractEverything(undefined, { signal })) report(progress);
    });
  return (
    <>
      <Button size="xs" variant="subtle" leftSection={<RefreshCw size={14} />} onClick={() => setOpen(true)}>
        {words.extractEverything}
      </Button>
      <Dialog opened={isOpen} onClose={close} closeOnClickOutside={!job.isRunning} title={words.extractEverything}>
        <Stack>
          <Text>{words.extractEverythingText}</Text>
          {job.isRunning && <Progress value={(100 * done) / Math.max(1, total)} aria-label={words.extractEverything} />}
          <Text role="status" fw={500} hidden={!job.progress}>
            {words.extracted(done, total)} {failed > 0 && words.unreadCopies(failed)}
          </Text>
          <ProblemAlert problem={job.problem} />
          <Group justify="end" gap="xs">
            <Button variant="default" onClick={job.isRunning ? job.stop : close}>
              {job.isRunning ? words.stop : job.progress ? words.done : common.cancel}
            </Button>
            {!job.isRunning && !job.progress && <Button onClick={start}>{words.start}</Button>}
          </Group>
        </Stack>
      </Dialog>
    </>
  );
}
