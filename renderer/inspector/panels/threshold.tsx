import { Anchor, Group, Slider, Text } from '@mantine/core';
import { useThrottledCallback } from '@mantine/hooks';
import { useState } from 'react';
import { useFormat, useWords } from '../../words/words.ts';
import { useInspector } from '../state.ts';
import classes from './panels.module.css';
import { panelWords } from './words.ts';

const FOLLOW_EVERY_MS = 250;

const setSimilarity = (similarity: number | null) => useInspector.setState({ similarity });

/** `used` is the threshold behind what is on the screen. */
export function Threshold({ used }: { used: number }) {
  const words = useWords(panelWords);
  const format = useFormat();
  const [moved, setMoved] = useState<number | null>(null);
  const follow = useThrottledCallback(setSimilarity, FOLLOW_EVERY_MS);
  const move = (percent: number | null) => {
    setMoved(percent);
    follow(percent === null ? null : percent / 100);
  };
  const percent = moved ?? Math.round(100 * used);
  return (
    <div className={classes.threshold}>
      <Group gap={6} mb={4} wrap="nowrap" fz="xs">
        <Text inherit flex={1}>
          {words.likeness}
        </Text>
        {moved !== null && (
          <Anchor component="button" inherit onClick={() => move(null)}>
            {words.reset}
          </Anchor>
        )}
        <Text inherit fw={600}>
          {format.percent(percent / 100)}
        </Text>
      </Group>
      <Slider
        size="sm"
        min={30}
        max={100}
        step={5}
        label={null}
        thumbLabel={words.likeness}
        value={percent}
        onChange={move}
      />
    </div>
  );
}
