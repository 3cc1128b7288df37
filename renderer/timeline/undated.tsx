import { Checkbox, Stack, Text } from '@mantine/core';
import type { Undated } from '../../core/model/graph/timeline.ts';
import { setFilter, useFilter } from '../people/selection.ts';
import { useWords } from '../words/words.ts';
import classes from './timeline.module.css';
import { timelineWords } from './words.ts';

/** What no period can hold, and whether it is shown beside the period. */
export function UndatedBox({ undated }: { undated: Undated }) {
  const words = useWords(timelineWords);
  const { period, undated: isKept = false } = useFilter();
  const counted = (['listedTies', 'talkTies', 'posts'] as const).filter((name) => undated[name] > 0);
  if (counted.length === 0) return null;
  return (
    <Stack role="group" aria-label={words.undated} gap={2} className={classes.undated}>
      <Text size="xs" fw={600}>
        {period && !isKept ? words.undatedLeftOut : words.undated}
      </Text>
      {counted.map((name) => (
        <Text key={name} size="xs" c="dimmed">
          {words.undatedCounts[name](undated[name])}
        </Text>
      ))}
      <Checkbox
        size="xs"
        mt="auto"
        label={words.keepUndated}
        disabled={!period}
        checked={!period || isKept}
        onChange={({ target }) => setFilter({ undated: target.checked || undefined })}
      />
    </Stack>
  );
}
