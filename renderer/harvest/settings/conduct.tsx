import { Checkbox, TextInput } from '@mantine/core';
import {
  DEFAULT_COLLECTION_DELAY_MS,
  DEFAULT_DELAY_MS,
  harvestSettingsSchema,
  MAX_DELAY_MS,
} from '../../../core/model/harvest/settings.ts';
import { useWords } from '../../words/words.ts';
import { useStatus } from '../status.ts';
import { CountInput } from './count-input.tsx';
import type { SectionProps } from './section.ts';
import { settingsWords } from './words.ts';

const SECOND_MS = 1000;

export function Conduct({ settings, change }: SectionProps) {
  const words = useWords(settingsWords);
  const optedOut = useStatus().data?.optedOut;
  return (
    <>
      <TextInput
        label={words.contact}
        description={words.contactHint}
        placeholder="name@university.example"
        maxLength={harvestSettingsSchema.shape.contact.maxLength ?? undefined}
        value={settings.contact}
        onChange={({ currentTarget }) => change({ contact: currentTarget.value })}
      />
      <CountInput
        label={words.delay}
        description={words.delayHint}
        placeholder={words.delayDefault(DEFAULT_DELAY_MS / SECOND_MS, DEFAULT_COLLECTION_DELAY_MS / SECOND_MS)}
        allowDecimal
        min={0}
        max={MAX_DELAY_MS / SECOND_MS}
        value={settings.delayMs === null ? null : settings.delayMs / SECOND_MS}
        onChange={(seconds) => change({ delayMs: seconds === null ? null : Math.round(seconds * SECOND_MS) })}
      />
      <Checkbox
        label={words.optedOut}
        description={`${words.optedOutHint} ${optedOut ? words.optedOutCount(optedOut) : ''}`}
        checked={settings.includeOptedOut}
        onChange={({ currentTarget }) => change({ includeOptedOut: currentTarget.checked })}
      />
    </>
  );
}
