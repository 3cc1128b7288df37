import { Group, Loader, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { queries } from '../../api/queries.ts';
import { useWords } from '../../words/words.ts';
import { inspectorWords } from '../words.ts';

/** In the header, since pages are read again on any screen: after an undo, or as a site's model changes. */
export function Correcting() {
  const words = useWords(inspectorWords);
  const { data: progress } = useQuery(queries.intake.correcting.queryOptions({ meta: { refreshOn: ['corrections'] } }));
  if (!progress) return null;
  return (
    <Group gap={6} wrap="nowrap" title={words.readingAgainHint}>
      <Loader size={12} />
      <Text size="xs" c="dimmed" truncate>
        {words.readingAgain(progress.done, progress.total)}
      </Text>
    </Group>
  );
}
