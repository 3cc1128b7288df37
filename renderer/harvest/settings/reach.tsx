import { Checkbox } from '@mantine/core';
import { DEFAULT_SETTINGS, harvestSettingsSchema } from '../../../core/model/harvest/settings.ts';
import { useWords } from '../../words/words.ts';
import { ChoiceGroup } from './choice-group.tsx';
import { choiceWords } from './choice-words.ts';
import { CountInput } from './count-input.tsx';
import type { SectionProps } from './section.ts';
import { settingsWords } from './words.ts';

export function Reach({ settings, change }: SectionProps) {
  const words = useWords(settingsWords);
  const { scopes } = useWords(choiceWords);
  return (
    <>
      <ChoiceGroup
        label={words.scope}
        choices={scopes}
        value={settings.scope}
        onChange={(scope) => change({ scope })}
      />
      <CountInput
        label={words.hops}
        description={words.hopsHint}
        min={1}
        max={harvestSettingsSchema.shape.hops.maxValue ?? undefined}
        disabled={settings.scope !== 'people'}
        value={settings.hops}
        onChange={(hops) => change({ hops: hops ?? DEFAULT_SETTINGS.hops })}
      />
      <Checkbox
        label={words.sitemaps}
        description={words.sitemapsHint}
        checked={settings.sitemaps}
        onChange={({ currentTarget }) => change({ sitemaps: currentTarget.checked })}
      />
      <Checkbox
        label={words.takeAll}
        description={words.takeAllHint}
        checked={settings.takeAll}
        onChange={({ currentTarget }) => change({ takeAll: currentTarget.checked })}
      />
      <Checkbox
        label={words.browser}
        description={words.browserHint}
        checked={settings.browser}
        onChange={({ currentTarget }) => change({ browser: currentTarget.checked })}
      />
      <Checkbox
        label={words.allowPrivate}
        description={words.allowPrivateHint}
        checked={settings.allowPrivate}
        onChange={({ currentTarget }) => change({ allowPrivate: currentTarget.checked })}
      />
    </>
  );
}
