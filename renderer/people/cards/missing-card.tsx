import { Text } from '@mantine/core';
import { Loading } from '../../parts/loading.tsx';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { useWords } from '../../words/words.ts';
import { CardFrame, Section } from './frame.tsx';
import { cardWords } from './words.ts';

/** Stands in for a card that is on its way, has failed, or whose subject no longer exists. */
export function MissingCard({ isPending, error }: { isPending: boolean; error: unknown }) {
  const words = useWords(cardWords);
  if (isPending) return <Loading />;
  return (
    <CardFrame title={words.missing}>
      <Section>{error ? <ProblemAlert problem={error} /> : <Text c="dimmed">{words.missingHint}</Text>}</Section>
    </CardFrame>
  );
}
