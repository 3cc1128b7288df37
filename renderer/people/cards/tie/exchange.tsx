import { SegmentedControl } from '@mantine/core';
import { useState } from 'react';
import type { TieEnds } from '../../../../core/model/graph/graph.ts';
import { useWords } from '../../../words/words.ts';
import { activityWords } from '../activity-words.ts';
import { cardPostWords } from '../post-words.ts';
import { Posts } from '../posts.tsx';

const POSTS_AT_ONCE = 10;

/** What a tie's two people wrote to each other, in order; or only the posts behind that tie, if it has its own. */
export function Exchange({ tie, hasOwnPosts }: { tie: TieEnds; hasOwnPosts: boolean }) {
  const words = useWords(activityWords);
  const { postsBehind } = useWords(cardPostWords);
  const [shown, setShown] = useState<'exchange' | 'thisTie'>('exchange');
  const isExchange = shown === 'exchange';
  return (
    <>
      {hasOwnPosts && (
        <SegmentedControl<typeof shown>
          size="xs"
          mx="md"
          mb="sm"
          display="flex"
          aria-label={words.whichPosts}
          value={shown}
          onChange={setShown}
          data={[
            { value: 'exchange', label: words.exchange },
            { value: 'thisTie', label: words.thisTie },
          ]}
        />
      )}
      <Posts
        key={shown}
        of={isExchange ? { between: [tie.from, tie.to] } : { tie }}
        title={isExchange ? words.exchange : postsBehind}
        atOnce={POSTS_AT_ONCE}
      />
    </>
  );
}
