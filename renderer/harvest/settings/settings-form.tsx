import { Button, Stack, Tabs, Text } from '@mantine/core';
import { type ComponentType, useState } from 'react';
import type { HarvestSettings } from '../../../core/model/harvest/settings.ts';
import { DialogButtons } from '../../parts/dialog-buttons.tsx';
import { useWords } from '../../words/words.ts';
import { ArchiveSettings } from '../archive/archive-settings.tsx';
import { Machines } from '../machines/machines.tsx';
import { Conduct } from './conduct.tsx';
import { Limits } from './limits.tsx';
import { Reach } from './reach.tsx';
import type { SectionId, SectionProps } from './section.ts';
import { lacksTopic, StrategySettings } from './strategy.tsx';
import { settingsWords } from './words.ts';

/** One tab each. A new group of settings is a component, an entry here, a `SectionId` and a name in `words.sections`. */
const SECTIONS = [
  { id: 'reach', Section: Reach },
  { id: 'order', Section: StrategySettings },
  { id: 'limits', Section: Limits },
  { id: 'conduct', Section: Conduct },
  { id: 'archive', Section: ArchiveSettings },
  { id: 'machines', Section: Machines },
] as const satisfies { id: SectionId; Section: ComponentType<SectionProps> }[];

interface SettingsFormProps {
  initial: HarvestSettings;
  section: SectionId;
  onSave(settings: HarvestSettings): void;
  onCancel(): void;
}

export function SettingsForm({ initial, section, onSave, onCancel }: SettingsFormProps) {
  const words = useWords(settingsWords);
  const [settings, setSettings] = useState(initial);
  const change = (changes: Partial<HarvestSettings>) => setSettings((before) => ({ ...before, ...changes }));
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSave(settings);
      }}
    >
      <Tabs defaultValue={section} keepMounted={false}>
        <Tabs.List>
          {SECTIONS.map(({ id }) => (
            <Tabs.Tab key={id} value={id} data-autofocus={id === section || undefined}>
              {words.sections[id]}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {SECTIONS.map(({ id, Section }) => (
          <Tabs.Panel key={id} value={id}>
            <Stack pt="md" mih={430}>
              <Section settings={settings} change={change} />
            </Stack>
          </Tabs.Panel>
        ))}
      </Tabs>
      <DialogButtons
        onCancel={onCancel}
        mt="sm"
        remark={
          <Text size="sm" c="var(--parea-warning)" role="status" mr="auto">
            {lacksTopic(settings) && words.topicMissing}
          </Text>
        }
      >
        <Button type="submit" disabled={lacksTopic(settings)}>
          {words.save}
        </Button>
      </DialogButtons>
    </form>
  );
}
