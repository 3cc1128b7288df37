import { TextInput } from '@mantine/core';
import { type HarvestSettings, harvestSettingsSchema } from '../../../core/model/harvest/settings.ts';
import { useWords } from '../../words/words.ts';
import { ChoiceGroup } from './choice-group.tsx';
import { choiceWords } from './choice-words.ts';
import type { SectionProps } from './section.ts';
import { settingsWords } from './words.ts';

export function lacksTopic({ strategy, topic }: HarvestSettings): boolean {
  return strategy === 'topic' && topic.trim() === '';
}

export function StrategySettings({ settings, change }: SectionProps) {
  const words = useWords(settingsWords);
  const { strategies } = useWords(choiceWords);
  return (
    <>
      <ChoiceGroup
        label={words.strategy}
        choices={strategies}
        columns={2}
        value={settings.strategy}
        onChange={(strategy) => change({ strategy })}
      />
      {settings.strategy === 'topic' && (
        <TextInput
          label={words.topic}
          description={words.topicHint}
          placeholder={words.topicExample}
          maxLength={harvestSettingsSchema.shape.topic.maxLength ?? undefined}
          value={settings.topic}
          onChange={({ currentTarget }) => change({ topic: currentTarget.value })}
        />
      )}
    </>
  );
}
