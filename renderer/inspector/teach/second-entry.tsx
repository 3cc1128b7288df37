import { Group, Stack, Text } from '@mantine/core';
import { RELATIONS, type Relation } from '../../../core/model/pages/claims.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { commonWords } from '../../words/common.ts';
import { useVocabulary } from '../../words/vocabulary.ts';
import { useWords } from '../../words/words.ts';
import { SmallButton } from './small-button.tsx';
import { teachWords } from './words.ts';

interface SecondEntryProps {
  first: string;
  /** Undefined until it has been pointed at. */
  second: string | undefined;
  onSay(relation: Relation): void;
  onCancel(): void;
}

export function SecondEntry({ first, second, onSay, onCancel }: SecondEntryProps) {
  const words = useWords(teachWords);
  const { cancel } = useWords(commonWords);
  const vocabulary = useVocabulary();
  return (
    <Stack gap="xs">
      <Text size="sm" fw={600} role="status" lineClamp={2}>
        <Foreign>{`${first}, ${second === undefined ? '' : `${second}, `}…`}</Foreign>
      </Text>
      {second !== undefined && (
        <Text size="xs" c="dimmed">
          {words.theseAre}
        </Text>
      )}
      <Group gap={6}>
        {second !== undefined &&
          RELATIONS.map((relation) => (
            <SmallButton key={relation} onClick={() => onSay(relation)}>
              {vocabulary.relation(relation)}
            </SmallButton>
          ))}
        <SmallButton variant="subtle" onClick={onCancel}>
          {cancel}
        </SmallButton>
      </Group>
    </Stack>
  );
}
