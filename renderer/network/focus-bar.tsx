import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, Minus, Plus } from 'lucide-react';
import { type Focus, MAX_STEPS, type Scene } from '../../core/model/graph/scene.ts';
import { queries } from '../api/queries.ts';
import { filterWords } from '../filter/words.ts';
import { Foreign } from '../parts/foreign.tsx';
import { IconButton } from '../parts/icon-button.tsx';
import { useWords } from '../words/words.ts';
import { setFocus, useNetwork } from './state.ts';
import { networkWords } from './words.ts';

function Around({ focus }: { focus: Focus & { kind: 'around' } }) {
  const words = useWords(networkWords);
  const { people, steps } = focus;
  const { data } = useQuery(queries.people.named.queryOptions({ input: { people: people.slice(0, 1) } }));
  const step = (by: number) => () => setFocus({ ...focus, steps: steps + by });
  return (
    <>
      <Text size="sm" fw={600} truncate maw={240}>
        <Foreign>{people.length === 1 ? (data?.[0]?.label ?? '') : words.chosenPeople(people.length)}</Foreign>
      </Text>
      <Group gap={2} fz="xs">
        <IconButton icon={Minus} label={words.fewerSteps} disabled={steps === 0} onClick={step(-1)} />
        {words.steps(steps)}
        <IconButton icon={Plus} label={words.moreSteps} disabled={steps === MAX_STEPS} onClick={step(1)} />
      </Group>
    </>
  );
}

/** Says which part of the network is drawn, and leads back to the whole. */
export function FocusBar({ scene }: { scene: Scene | undefined }) {
  const words = useWords(networkWords);
  const { counts } = useWords(filterWords);
  const focus = useNetwork((state) => state.focus);
  if (focus.kind === 'all') return null;
  return (
    <Group role="group" aria-label={words.focus} gap="xs" px={12} pt={6} mih={36}>
      <Button
        size="compact-sm"
        fz="xs"
        variant="subtle"
        leftSection={<ArrowLeft size={14} />}
        onClick={() => setFocus({ kind: 'all' })}
      >
        {words.wholeNetwork}
      </Button>
      {focus.kind === 'around' ? (
        <Around focus={focus} />
      ) : (
        <Text size="sm" fw={600}>
          {focus.kind === 'group' ? words.groupName(focus.group) : words.shortestPaths}
        </Text>
      )}
      <Text size="xs" c="dimmed">
        {scene?.focus.kind === focus.kind && counts(scene.held)}
      </Text>
    </Group>
  );
}
