import { Text } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { monthNumberOf } from '../../core/model/graph/months.ts';
import type { Format } from '../../core/words/format.ts';
import { formatMonth } from '../../core/words/period.ts';
import { type Palette, usePalette } from '../theme/palette.ts';
import { useFormat } from '../words/words.ts';
import classes from './month-chart.module.css';

interface MonthSeries {
  label: string;
  values: readonly number[];
  shape: 'bars' | 'line';
}

interface MonthChartProps {
  /** Such as `2024-03`, with no gap. */
  months: readonly string[];
  series: readonly MonthSeries[];
  /** What a screen reader says of the chart. */
  label: string;
  height: number;
  /** Laid over the plot, in which each month has the same width. */
  children?: ReactNode;
}

/** In pixels, around the plot. */
const MARGIN = { top: 6, side: 42, bottom: 20 };
const LABEL_WIDTH = 72;
const MONTHS_BETWEEN_LABELS = [1, 2, 3, 6, 12, 24, 60, 120, 600, 6000];
/** A line this much lower than the bars gets a scale of its own, on the right. */
const OWN_SCALE_BELOW = 1 / 3;

interface PlotInputs extends Pick<MonthChartProps, 'months' | 'series' | 'height'> {
  width: number;
  palette: Palette;
  format: Format;
}

const highestOf = ({ values }: MonthSeries) => Math.max(1, ...values);

function hasOwnScale(one: MonthSeries, _: number, all: readonly MonthSeries[]): boolean {
  return one.shape === 'line' && highestOf(one) < OWN_SCALE_BELOW * Math.max(...all.map(highestOf));
}

function optionsFor({ months, series, width, height, palette, format }: PlotInputs): UPlot.Options {
  const areApart = series.map(hasOwnScale);
  const hasTwoScales = areApart.includes(true);
  const step =
    MONTHS_BETWEEN_LABELS.find((one) => (one * (width - 2 * MARGIN.side)) / months.length >= LABEL_WIDTH) ?? 1;
  const labelled = months.flatMap((month, index) => (monthNumberOf(month) % step === 0 ? index : []));
  const nameAt = (index: number) => formatMonth((months[index] ?? '').slice(0, step < 12 ? 7 : 4), format);
  const compact = new Intl.NumberFormat(format.locale, { notation: 'compact' });
  const axis = {
    stroke: palette.dimmed,
    font: `11px ${getComputedStyle(document.body).fontFamily}`,
    grid: { show: false },
  };
  const counts: UPlot.Axis = {
    ...axis,
    size: MARGIN.side,
    gap: 4,
    ticks: { show: false },
    splits: (_, __, ___, most) => [most],
    values: (_, splits) => splits.map((count) => compact.format(count)),
  };
  const fromZero: UPlot.Scale = { range: (_, __, most) => [0, Math.max(1, most)] };
  return {
    width,
    height,
    padding: [MARGIN.top, hasTwoScales ? 0 : MARGIN.side, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: () => [-0.5, months.length - 0.5] }, y: fromZero, apart: fromZero },
    axes: [
      {
        ...axis,
        size: MARGIN.bottom,
        gap: 2,
        space: 0,
        ticks: { size: 3, width: 1, stroke: palette.other },
        border: { show: true, width: 1, stroke: palette.line },
        splits: () => (labelled.length > 0 ? labelled : [0]),
        values: (_, splits) => splits.map(nameAt),
      },
      counts,
      ...(hasTwoScales ? [{ ...counts, scale: 'apart', side: 1, stroke: palette.text }] : []),
    ],
    series: [
      {},
      ...series.map(({ shape }, index): UPlot.Series => {
        const points = { show: shape === 'line' && months.length === 1 };
        return shape === 'bars'
          ? { points, width: 0, fill: `${palette.other}99`, paths: UPlot.paths.bars?.({ size: [0.8, 48] }) }
          : { points, width: 1.5, stroke: palette.text, scale: areApart[index] ? 'apart' : 'y' };
      }),
    ],
  };
}

/** Counts by month, over a legend that gives the numbers of the month under the pointer. */
export function MonthChart({ months, series, label, height, children }: MonthChartProps) {
  const [palette, format] = [usePalette(), useFormat()];
  const { ref, width } = useElementSize();
  const canvas = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState(-1);
  // Callers make their lists anew at each render.
  const data = JSON.stringify({ months, series });
  useEffect(() => {
    if (!canvas.current || width === 0) return;
    const drawn: PlotInputs = { ...JSON.parse(data), width, height, palette, format };
    const columns = drawn.series.map(({ values }) => [...values]);
    const plot = new UPlot(optionsFor(drawn), [[...drawn.months.keys()], ...columns], canvas.current);
    return () => plot.destroy();
  }, [data, width, height, palette, format]);
  const month = months[pointed];
  const captionOf = (one: MonthSeries) => {
    if (month) return `${one.label}: ${format.number(one.values[pointed] ?? 0)}`;
    // The range tells which scale is whose.
    return series.some(hasOwnScale) ? `${one.label}: 0–${format.number(highestOf(one))}` : one.label;
  };
  return (
    <div ref={ref} className={classes.chart}>
      <div style={{ position: 'relative', height }}>
        <div ref={canvas} className={classes.over} role="img" aria-label={label} />
        <div
          className={classes.over}
          style={{ inset: `0 ${MARGIN.side}px ${MARGIN.bottom}px` }}
          onPointerMove={({ currentTarget, clientX }) => {
            const box = currentTarget.getBoundingClientRect();
            setPointed(Math.floor((months.length * (clientX - box.left)) / box.width));
          }}
          onPointerLeave={() => setPointed(-1)}
        >
          {children}
        </div>
      </div>
      <Text size="xs" c="dimmed" className={classes.legend} pl={MARGIN.side}>
        {series.map((one) => (
          <span key={one.label}>
            <i
              data-shape={one.shape}
              style={{ background: one.shape === 'bars' ? `${palette.other}99` : palette.text }}
            />
            {captionOf(one)}
          </span>
        ))}
        {month && <b>{formatMonth(month, format)}</b>}
      </Text>
    </div>
  );
}
