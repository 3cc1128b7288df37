import { Button, Group, Stack, Tabs } from '@mantine/core';
import { Radar, Route } from 'lucide-react';
import type { Scene } from '../../../core/model/graph/scene.ts';
import { SelectionCard } from '../../people/cards/selection-card.tsx';
import { useSelection } from '../../people/selection.ts';
import { ComparisonPanel } from '../../timeline/comparison.tsx';
import { useAgainst } from '../../timeline/state.ts';
import { useWords } from '../../words/words.ts';
import classes from '../network.module.css';
import { showPeople, useNetwork } from '../state.ts';
import { Groups } from './groups.tsx';
import { askPaths, Paths } from './paths.tsx';
import { Ranking } from './ranking.tsx';
import { StructureFigures } from './structure.tsx';
import { panelWords } from './words.ts';

const TABS = ['groups', 'measures', 'paths'] as const;

function SelectionActions({ people }: { people: string[] }) {
  const words = useWords(panelWords);
  const [from, to] = people;
  return (
    <Group gap={6}>
      <Button size="xs" variant="default" leftSection={<Radar size={14} />} onClick={() => showPeople(people)}>
        {to ? words.onlyThese : words.neighbourhood}
      </Button>
      {people.length <= 2 && (
        <Button size="xs" variant="default" leftSection={<Route size={14} />} onClick={() => askPaths({ from, to })}>
          {to ? words.pathsBetween : words.pathsFrom}
        </Button>
      )}
    </Group>
  );
}

interface NetworkPanelProps {
  scene: Scene | undefined;
  /** Groups can be listed from the last overview, before there is a scene. */
  groupsScene: Scene | undefined;
}

/** The card of what is selected, and otherwise the questions that can be asked of the network. */
export function NetworkPanel({ scene, groupsScene }: NetworkPanelProps) {
  const words = useWords(panelWords);
  const { people, tie } = useSelection();
  const tab = useNetwork((state) => state.tab);
  const against = useAgainst();
  const hasCard = people.size > 0 || tie !== null;
  return (
    <aside className={classes.side} aria-label={words.panel}>
      <SelectionCard>
        <SelectionActions people={[...people]} />
      </SelectionCard>
      {against && <ComparisonPanel against={against} isHidden={hasCard} />}
      <Tabs
        value={tab}
        onChange={(value) => useNetwork.setState({ tab: value as typeof tab })}
        h="100%"
        display={hasCard || against ? 'none' : 'grid'}
        style={{ gridTemplate: 'auto minmax(0, 1fr) / minmax(0, 1fr)' }}
      >
        <Tabs.List grow>
          {TABS.map((name) => (
            <Tabs.Tab key={name} value={name}>
              {words.tabs[name]}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {TABS.map((name) => (
          <Tabs.Panel key={name} value={name} pos="relative" style={{ overflowY: 'auto' }}>
            {groupsScene && name === tab && (
              <Stack gap="sm" p="md">
                {tab === 'groups' && <Groups scene={groupsScene} />}
                {tab === 'measures' && scene && <Ranking scene={scene} />}
                {tab === 'measures' && <StructureFigures />}
                {tab === 'paths' && scene && <Paths scene={scene} />}
              </Stack>
            )}
          </Tabs.Panel>
        ))}
      </Tabs>
    </aside>
  );
}
