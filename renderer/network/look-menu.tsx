import { Button, NativeSelect, Popover, Stack, Switch, Text } from '@mantine/core';
import { Palette } from 'lucide-react';
import { isTalkMeasure, type MeasureName, measuresFor } from '../../core/model/graph/scene.ts';
import { type Appearance, COLOURINGS } from '../../core/model/graph/view.ts';
import { measureWords } from '../../core/words/measures.ts';
import { useWords } from '../words/words.ts';
import { useNetwork } from './state.ts';
import { networkWords } from './words.ts';

interface LookMenuProps {
  /** Undefined until they are known. */
  weakTieCount: number | undefined;
  hasPosts: boolean;
  onLayOut(): void;
}

export function LookMenu({ weakTieCount, hasPosts, onLayOut }: LookMenuProps) {
  const words = useWords(networkWords);
  const measures = useWords(measureWords);
  const { colourBy, isSized, measure, namedTogether } = useNetwork();
  return (
    <Popover position="bottom-end" width={320} trapFocus returnFocus>
      <Popover.Target>
        <Button size="xs" variant="default" leftSection={<Palette size={15} />}>
          {words.look}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Stack gap="sm">
          <NativeSelect
            size="xs"
            label={words.colourBy}
            value={colourBy}
            data={COLOURINGS.map((value) => ({
              value,
              label: value === 'measure' ? measures[measure].question : words.colourings[value],
            }))}
            onChange={({ target }) => useNetwork.setState({ colourBy: target.value as Appearance['colourBy'] })}
          />
          <NativeSelect
            size="xs"
            label={words.sizeBy}
            value={isSized ? measure : ''}
            data={[
              ...measuresFor(hasPosts || isTalkMeasure(measure)).map((value) => ({
                value,
                label: measures[value].question,
              })),
              { value: '', label: words.sameSize },
            ]}
            onChange={({ target: { value } }) =>
              useNetwork.setState({ isSized: value !== '', measure: (value as MeasureName) || measure })
            }
          />
          <Switch
            size="xs"
            label={words.looks['named-together']}
            description={words.namedTogetherHint}
            checked={namedTogether}
            onChange={({ target }) => useNetwork.setState({ namedTogether: target.checked })}
          />
          {namedTogether && (
            <Text size="xs" role="status">
              {weakTieCount === undefined ? words.seekingWeakTies : words.weakTies(weakTieCount)}
            </Text>
          )}
          <Button size="xs" variant="default" onClick={onLayOut}>
            {words.layOutAfresh}
          </Button>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
