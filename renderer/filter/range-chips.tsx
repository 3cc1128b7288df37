import { NumberInput, Switch, TextInput } from '@mantine/core';
import type { Counts } from '../../core/model/graph/scene.ts';
import { setFilter, useFilter } from '../people/selection.ts';
import { useFormat, useWords } from '../words/words.ts';
import { Chip } from './chip.tsx';
import { filterWords } from './words.ts';

const WHOLE_NUMBER = {
  size: 'xs',
  min: 0,
  allowDecimal: false,
  allowNegative: false,
  clampBehavior: 'strict',
} as const;

export function ConfidenceChip() {
  const words = useWords(filterWords);
  const format = useFormat();
  const { minConfidence: least } = useFilter();
  return (
    <Chip name={words.confidence} setting={least ? `≥ ${format.percent(least)}` : ''} fields={['minConfidence']}>
      <NumberInput
        {...WHOLE_NUMBER}
        label={words.confidenceAtLeast}
        description={words.confidenceHint}
        max={100}
        step={5}
        suffix="%"
        value={least ? Math.round(least * 100) : ''}
        onChange={(percent) => setFilter({ minConfidence: Number(percent) / 100 || undefined })}
      />
    </Chip>
  );
}

export function WeightChip() {
  const words = useWords(filterWords);
  const { minWeight, returned = false } = useFilter();
  const setting = [minWeight && `≥ ${minWeight}`, returned && words.returned].filter(Boolean).join(', ');
  return (
    <Chip name={words.weight} setting={setting} fields={['minWeight', 'returned']}>
      <NumberInput
        {...WHOLE_NUMBER}
        label={words.weightAtLeast}
        description={words.weightHint}
        max={1_000_000}
        value={minWeight ?? ''}
        onChange={(count) => setFilter({ minWeight: Number(count) || undefined })}
      />
      <Switch
        size="xs"
        label={words.onlyReturned}
        checked={returned}
        onChange={({ target }) => setFilter({ returned: target.checked || undefined })}
      />
    </Chip>
  );
}

export function DegreeChip() {
  const words = useWords(filterWords);
  const { minDegree } = useFilter();
  return (
    <Chip name={words.degree} setting={minDegree ? `≥ ${minDegree}` : ''} fields={['minDegree']}>
      <NumberInput
        {...WHOLE_NUMBER}
        label={words.degreeAtLeast}
        description={words.degreeHint}
        max={1_000_000}
        value={minDegree ?? ''}
        onChange={(count) => setFilter({ minDegree: Number(count) || undefined })}
      />
    </Chip>
  );
}

/** The analyst's own day, as a date field writes it. */
function dayOf(atMs: number | undefined): string {
  if (atMs === undefined) return '';
  const date = new Date(atMs);
  const pad = (part: number, digits = 2) => String(part).padStart(digits, '0');
  return `${pad(date.getFullYear(), 4)}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

function DayField({ field, time, error }: { field: 'seenFrom' | 'seenUntil'; time: string; error?: string | false }) {
  return (
    <TextInput
      type="date"
      size="xs"
      max="9999-12-31"
      label={useWords(filterWords)[field]}
      error={error}
      value={dayOf(useFilter()[field])}
      onChange={({ target }) => setFilter({ [field]: Date.parse(`${target.value}T${time}`) || undefined })}
    />
  );
}

export function DateChip({ gone }: { gone: Counts }) {
  const words = useWords(filterWords);
  const format = useFormat();
  const { seenFrom, seenUntil, includeGone = false } = useFilter();
  const span = [seenFrom, seenUntil].map((atMs) => (atMs === undefined ? '' : format.date(atMs)));
  const setting = span.some(Boolean) ? span.join(' – ').trim() : includeGone ? words.withGone : '';
  const isBackwards = seenFrom !== undefined && seenUntil !== undefined && seenUntil < seenFrom;
  return (
    <Chip name={words.date} setting={setting} fields={['seenFrom', 'seenUntil', 'includeGone']}>
      <DayField field="seenFrom" time="00:00" />
      <DayField field="seenUntil" time="23:59:59.999" error={isBackwards && words.backwards} />
      <Switch
        size="xs"
        label={words.includeGone(gone)}
        description={words.goneHint}
        checked={includeGone}
        onChange={({ target }) => setFilter({ includeGone: target.checked || undefined })}
      />
    </Chip>
  );
}
