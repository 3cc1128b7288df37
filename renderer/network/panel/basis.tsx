import { Text } from '@mantine/core';
import { isTalkMeasure, type Scene, SHARE_MEASURES } from '../../../core/model/graph/scene.ts';
import { isTalkKind } from '../../../core/model/pages/discussion.ts';
import { useVocabulary } from '../../words/vocabulary.ts';
import { useWords } from '../../words/words.ts';
import { panelWords } from './words.ts';

/** What the scene's measure was taken on. */
export function Basis({
  scene: {
    measured,
    ranking: { measure },
  },
}: {
  scene: Scene;
}) {
  const words = useWords(panelWords);
  const { tieKind } = useVocabulary();
  if (measure === 'discussions_started') return null;
  const kinds = isTalkMeasure(measure) ? measured.kinds.filter(isTalkKind) : measured.kinds;
  const isWeighted = [...SHARE_MEASURES, 'answers_given', 'answers_received'].includes(measure);
  return (
    <Text size="xs" c="dimmed">
      {words.measuredOn(measured.people, isWeighted)} {kinds.length > 0 && words.kindsCounted(kinds.map(tieKind))}
    </Text>
  );
}
