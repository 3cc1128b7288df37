import { Text } from '@mantine/core';
import { formatPeriod } from '../../../core/words/period.ts';
import { useFormat, useWords } from '../../words/words.ts';
import { useFilter } from '../selection.ts';
import { cardPostWords } from './post-words.ts';

/** Says so where a card counts only some of the posts. */
export function KeptPostsNote() {
  const words = useWords(cardPostWords);
  const format = useFormat();
  const { period, about, discussions } = useFilter();
  const parts = [period && formatPeriod(period, format), (about ?? discussions) && words.chosenDiscussions];
  const kept = parts.filter(Boolean).join(', ');
  return (
    kept && (
      <Text fz="xs" c="dimmed">
        {words.onlyPostsOf(kept)}
      </Text>
    )
  );
}
