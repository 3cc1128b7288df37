import { ColorSwatch, Group, Text } from '@mantine/core';
import { useId } from 'react';
import { useFormat } from '../words/words.ts';

interface FigureProps {
  /** What the number counts. */
  label: string;
  /** Undefined while it is not known, which is not the same as zero. */
  value: number | string | undefined;
  /** Ties the figure to its line in a chart. */
  colour?: string;
}

export function Figure({ label, value, colour }: FigureProps) {
  const format = useFormat();
  const labelId = useId();
  return (
    <figure aria-labelledby={labelId} style={{ margin: 0 }}>
      <Text fz={24} fw={600} lh={1.25} style={{ fontVariantNumeric: 'tabular-nums' }}>
        {typeof value === 'number' ? format.number(value) : (value ?? '–')}
      </Text>
      <Group component="figcaption" id={labelId} gap={6} wrap="nowrap" fz="xs" c="dimmed">
        {colour && <ColorSwatch color={colour} size={8} withShadow={false} />}
        {label}
      </Group>
    </figure>
  );
}
