// The rows of a tie's card that say how it is known.

import { isMined, type PersonTie } from '../../../../core/model/graph/graph.ts';
import { commonWords } from '../../../words/common.ts';
import { useFormat, useWords } from '../../../words/words.ts';
import { cardPostWords } from '../post-words.ts';
import { cardWords } from '../words.ts';

function Pair({ name, children }: { name: string; children: string }) {
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}

export function ListedFacts({ tie }: { tie: PersonTie }) {
  const words = useWords(cardWords);
  const format = useFormat();
  const declaredOrMined = isMined(tie) ? words.mined(tie.confidence) : words.declared;
  return (
    <>
      <Pair name={words.found}>{tie.byHand ? words.addedByHand : declaredOrMined}</Pair>
      <Pair name={words.firstSeen}>{format.dateTime(tie.firstSeenAt)}</Pair>
      <Pair name={words.lastSeen}>{format.dateTime(tie.lastSeenAt)}</Pair>
    </>
  );
}

/** When its posts were written matters more than when Parea saw them. */
export function TalkFacts({ tie, weightInAll }: { tie: PersonTie; weightInAll: number }) {
  const { weight, firstPostDate, lastPostDate, confidence } = tie;
  const words = useWords(cardPostWords);
  const { found } = useWords(cardWords);
  const { posts } = useWords(commonWords);
  const format = useFormat();
  const isSpan = firstPostDate !== lastPostDate;
  return (
    <>
      <Pair name={words.weight}>{weight < weightInAll ? words.weightOf(weight, weightInAll) : posts(weight)}</Pair>
      {firstPostDate && <Pair name={isSpan ? words.firstPost : words.date}>{format.written(firstPostDate)}</Pair>}
      {lastPostDate && isSpan && <Pair name={words.lastPost}>{format.written(lastPostDate)}</Pair>}
      <Pair name={found}>{words.fromPosts(confidence)}</Pair>
    </>
  );
}
