import { Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { Scene, ScenePerson } from '../../../core/model/graph/scene.ts';
import { createProjectStore } from '../../api/project-store.ts';
import { queries } from '../../api/queries.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { PersonLink } from '../../people/cards/frame.tsx';
import { PersonFinder } from '../../people/person-finder.tsx';
import { clearSelection, selectPeople, selectTie } from '../../people/selection.ts';
import { useVocabulary } from '../../words/vocabulary.ts';
import { useWords } from '../../words/words.ts';
import { setFocus, useNetwork } from '../state.ts';
import { Answer } from './answer.tsx';
import { panelWords } from './words.ts';

type Ends = { from?: string; to?: string };

const useEnds = createProjectStore<Ends>({});

/** Opens the Paths tab with these ends changed, and draws the paths once both are known. */
export function askPaths(ends: Ends): void {
  useEnds.setState(ends);
  useNetwork.setState({ tab: 'paths' });
  clearSelection();
  const { from, to } = useEnds.getState();
  if (from && to) setFocus({ kind: 'paths', from, to });
}

function End({ end }: { end: keyof Ends }) {
  const person = useEnds()[end];
  const { data } = useQuery(queries.people.named.queryOptions({ input: { people: person ? [person] : [] } }));
  const name = data?.[0]?.label;
  return (
    <PersonFinder
      size="xs"
      label={useWords(panelWords)[end]}
      {...(name && { placeholder: name, styles: { input: { '--input-placeholder-color': 'currentColor' } } })}
      onPick={({ id }) => askPaths({ [end]: id })}
    />
  );
}

/** A button for each tie between two neighbours on a path. */
function Step({ scene, upper, lower }: { scene: Scene; upper: number; lower: number }) {
  const words = useWords(panelWords);
  const { tieKind } = useVocabulary();
  const line = scene.lines.find(({ one, other }) => one === Math.min(upper, lower) && other === Math.max(upper, lower));
  if (!line) return null;
  const ties = [
    ...line.forth.map((kind) => ({ start: line.one, end: line.other, kind })),
    ...line.back.map((kind) => ({ start: line.other, end: line.one, kind })),
  ];
  return (
    <Group gap={4} ml={6} pl={10} py={4} style={{ borderLeft: '1px solid var(--mantine-color-default-border)' }}>
      {ties.map(({ start, end, kind }) => {
        const [from, to] = [scene.people[start], scene.people[end]] as [ScenePerson, ScenePerson];
        return (
          <Button
            key={`${start} ${kind}`}
            size="compact-xs"
            variant="default"
            leftSection={start === upper ? <ArrowDown size={12} /> : <ArrowUp size={12} />}
            aria-label={words.evidenceFor(from.label, tieKind(kind), to.label)}
            onClick={() => selectTie({ from: from.id, to: to.id, kind })}
          >
            <Foreign>{tieKind(kind)}</Foreign>
          </Button>
        );
      })}
    </Group>
  );
}

export function Paths({ scene }: { scene: Scene }) {
  const words = useWords(panelWords);
  const { from, to } = useEnds();
  const isAsked = useNetwork(({ focus }) => focus.kind === 'paths');
  const { count = 0, listed = [] } = scene.paths ?? {};
  return (
    <>
      <Answer question={words.howConnected}>{words.pathsMeaning}</Answer>
      <End end="from" />
      <End end="to" />
      {from && to && !isAsked && (
        <Button size="xs" variant="default" onClick={() => askPaths({})}>
          {words.showPaths}
        </Button>
      )}
      <Text size="sm" fw={600} role="status">
        {listed[0] && words.paths(count, listed[0].length - 1)}
        {count > listed.length && `. ${words.firstListed(listed.length)}`}
      </Text>
      {count > 0 && (
        <Button size="xs" variant="default" onClick={() => selectPeople(scene.people.map(({ id }) => id))}>
          {words.selectThese}
        </Button>
      )}
      {listed.map((path, index) => (
        <Stack
          key={path.join()}
          component="ol"
          aria-label={words.path(index + 1)}
          gap={0}
          m={0}
          p="xs"
          fz="sm"
          bdrs={6}
          bd="1px solid var(--parea-line)"
          style={{ listStyle: 'none' }}
        >
          {path.map((place, step) => (
            <li key={place}>
              {step > 0 && <Step scene={scene} upper={path[step - 1] as number} lower={place} />}
              <PersonLink {...(scene.people[place] as ScenePerson)} />
            </li>
          ))}
        </Stack>
      ))}
    </>
  );
}
