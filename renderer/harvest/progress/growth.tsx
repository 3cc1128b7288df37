import { Group, Paper, SimpleGrid, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type PointerEvent, useState } from 'react';
import type { HarvestStatus } from '../../../core/model/harvest/harvest.ts';
import { queries } from '../../api/queries.ts';
import { Figure } from '../../parts/figure.tsx';
import { categoryColour, usePalette } from '../../theme/palette.ts';
import { useFormat, useWords } from '../../words/words.ts';
import { placeMoments } from './timeline.ts';
import { progressWords } from './words.ts';

const HEIGHT = 56;
const HOURS_12_MS = 12 * 3_600_000;

interface CurveProps {
  label: string;
  places: number[];
  values: number[];
  colour: string;
  pointed: number | null;
  onPoint(index: number | null): void;
}

function Curve({ label, places, values, colour, pointed, onPoint }: CurveProps) {
  const most = Math.max(1, ...values);
  const points = values.map((value, index) => `${places[index]},${1 - value / most}`).join(' ');
  const point = ({ currentTarget, clientX }: PointerEvent<SVGElement>) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distances = places.map((place) => Math.abs(place - (clientX - left) / width));
    onPoint(distances.indexOf(Math.min(...distances)));
  };
  const x = pointed === null ? undefined : places[pointed];
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      style={{ display: 'block', width: '100%', height: HEIGHT, marginTop: 8, overflow: 'visible' }}
      onPointerMove={point}
      onPointerLeave={() => onPoint(null)}
    >
      {values.length > 1 && <polygon points={`0,1 ${points} 1,1`} fill={colour} opacity={0.12} />}
      <polyline points={points} fill="none" stroke={colour} strokeWidth={2} vectorEffect="non-scaling-stroke" />
      {x !== undefined && <line x1={x} x2={x} y2={1} stroke="currentColor" vectorEffect="non-scaling-stroke" />}
    </svg>
  );
}

/** The figures are those of the Network. The curves count what was read, before one person's accounts are joined. */
export function Growth({ status }: { status: HarvestStatus }) {
  const words = useWords(progressWords).growth;
  const format = useFormat();
  const palette = usePalette();
  const { data: history = [] } = useQuery(queries.harvest.history.queryOptions());
  const { data: totals } = useQuery(queries.people.totals.queryOptions());
  const [pointed, setPointed] = useState<number | null>(null);

  const moments = history.map(({ at }) => at);
  const places = placeMoments(moments);
  const [first, last] = [moments[0], moments.at(-1)];
  const when = first !== undefined && Date.now() - first > HOURS_12_MS ? format.dateTime : format.time;
  const reading = pointed === null ? undefined : history[pointed];
  const series = [
    ['pages', status.pages],
    ['accounts', totals?.people],
    ['ties', totals?.ties],
  ] as const;

  return (
    <SimpleGrid cols={3} spacing="sm">
      {series.map(([name, figure], index) => (
        <Paper key={name} withBorder px="sm" pt="xs" pb={6} radius="md">
          <Figure label={words.figures[name]} value={figure} colour={categoryColour(palette, index)} />
          <Curve
            label={words.curves[name]}
            places={places}
            values={history.map((point) => point[name])}
            colour={categoryColour(palette, index)}
            pointed={pointed}
            onPoint={setPointed}
          />
          <Group justify="space-between" wrap="nowrap" gap={4} mt={4} h={18} fz="xs" c="dimmed">
            <Text inherit truncate>
              {first !== undefined && when(reading?.at ?? first)}
            </Text>
            <Text inherit truncate>
              {reading ? words.readings[name](reading[name]) : last !== undefined && when(last)}
            </Text>
          </Group>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
