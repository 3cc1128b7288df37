import { useQuery } from '@tanstack/react-query';
import type { Outputs } from '../../core/api/router.ts';
import { isTalkKind } from '../../core/model/pages/discussion.ts';
import { talkWords } from '../../core/words/talk.ts';
import { queries } from '../api/queries.ts';
import { Foreign } from '../parts/foreign.tsx';
import { useVocabulary } from '../words/vocabulary.ts';
import { useWords } from '../words/words.ts';

export type Fact = NonNullable<Outputs['audit']['fact']>;

export function useFact(id: number) {
  return useQuery(queries.audit.fact.queryOptions({ input: { id }, gcTime: 0 }));
}

/** What Parea claims. */
export function Statement({ fact }: { fact: Fact }) {
  const talk = useWords(talkWords);
  const vocabulary = useVocabulary();
  if (fact.of === 'people') return <Foreign>{fact.person.label}</Foreign>;
  const { tie, from, to } = fact;
  if (isTalkKind(tie.kind)) return <Foreign>{talk[tie.kind].sentence(from.label, to.label)}</Foreign>;
  return (
    <>
      <Foreign>{from.label}</Foreign> → <Foreign>{to.label}</Foreign>: <Foreign>{vocabulary.tieKind(tie.kind)}</Foreign>
    </>
  );
}
