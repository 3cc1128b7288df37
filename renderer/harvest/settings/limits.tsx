import { DEFAULT_SETTINGS } from '../../../core/model/harvest/settings.ts';
import { useWords } from '../../words/words.ts';
import { CountInput } from './count-input.tsx';
import type { SectionProps } from './section.ts';
import { settingsWords } from './words.ts';

const LIMITS = ['maxPages', 'maxPagesPerSite', 'maxPeoplePerList', 'maxDepth'] as const;

/** An emptied field goes back to its default, which for some is no limit. */
export function Limits({ settings, change }: SectionProps) {
  const words = useWords(settingsWords);
  return LIMITS.map((limit) => (
    <CountInput
      key={limit}
      label={words[limit]}
      description={words[`${limit}Hint`]}
      placeholder={String(DEFAULT_SETTINGS[limit] ?? words.noLimit)}
      min={limit === 'maxDepth' ? 0 : 1}
      value={settings[limit]}
      onChange={(value) => change({ [limit]: value ?? DEFAULT_SETTINGS[limit] })}
    />
  ));
}
