import { Group, Radio, Stack, Text } from '@mantine/core';
import { estimateDurationMs, PRESETS, type PresetName } from '../../../core/model/harvest/settings.ts';
import { useFormat, useWords } from '../../words/words.ts';
import classes from '../harvest.module.css';
import { choiceWords } from './choice-words.ts';
import type { SectionProps } from './section.ts';
import { settingsWords } from './words.ts';

const NAMES = Object.keys(PRESETS) as PresetName[];
const OWN = 'own';

interface PresetsProps extends SectionProps {
  /** Already in the project. They count towards a preset's limit. */
  fetchedPages: number;
  /** Sites are read side by side, so more of them take less time. */
  sites: number;
}

export function Presets({ settings, change, fetchedPages, sites }: PresetsProps) {
  const words = useWords(settingsWords);
  const labels = useWords(choiceWords).presets;
  const format = useFormat();
  const chosen = NAMES.find(
    (name) => PRESETS[name].maxPages === settings.maxPages && PRESETS[name].hops === settings.hops,
  );
  const options = [
    ...NAMES.map((name) => ({ name, label: labels[name], ...PRESETS[name] })),
    ...(chosen ? [] : [{ ...settings, name: OWN, label: words.own }]),
  ];
  const estimate = (maxPages: number) =>
    maxPages > fetchedPages
      ? words.about(format.duration(estimateDurationMs(maxPages - fetchedPages, sites, settings.delayMs)))
      : words.reached;

  return (
    <Radio.Group
      aria-label={words.howMuch}
      value={chosen ?? OWN}
      onChange={(name) => name !== OWN && change(PRESETS[name as PresetName])}
    >
      <Stack gap={6}>
        {options.map(({ name, label, maxPages, hops }) => (
          <Radio.Card key={name} value={name} className={classes.preset}>
            <Group wrap="nowrap" gap="xs">
              <Radio.Indicator size="xs" iconColor="var(--mantine-color-body)" />
              <div style={{ flex: 1 }}>
                <Group justify="space-between" gap={4} fz="sm">
                  <Text inherit fw={500}>
                    {label}
                  </Text>
                  {maxPages !== null && estimate(maxPages)}
                </Group>
                <Text size="xs" c="dimmed">
                  {maxPages === null ? words.unlimited : words.upTo(maxPages, hops)}
                </Text>
              </div>
            </Group>
          </Radio.Card>
        ))}
        <Text size="xs" c="dimmed">
          {words.estimateHint}
        </Text>
      </Stack>
    </Radio.Group>
  );
}
