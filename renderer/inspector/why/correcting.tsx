import { Group, Loader, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { queries } from '../../api/queries.ts';
import { useWords } from '../../words/words.ts';
import { verdictWords } from './verdict-words.ts';

/** In the header, since an undo on any screen sets pages to be read again. */
export function Correcting() {
  const words = useWords(verdictWords);
  const { data: progress } = useQuery(queries.intake.correcting.queryOptions({ meta: { refreshOn: ['corrections'] } }));
  if (!progress) return null;
  return (
    <Group gap={6} wrap="nowrap">
      <Loader size={12} />
      <Text size="xs" c="dimmed" truncate>
        {words.correcting(progress.done, progress.total)}
      </Text>
    </Group>
  );
}
