import { TextInput } from '@mantine/core';
import { firstDayOf, lastDayOf } from '../../core/model/graph/months.ts';
import type { Period } from '../../core/model/graph/period.ts';
import { formatPeriod } from '../../core/words/period.ts';
import { Chip } from '../filter/chip.tsx';
import { setFilter, useFilter } from '../people/selection.ts';
import { useFormat, useWords } from '../words/words.ts';
import { useTimeline } from './state.ts';
import { UndatedBox } from './undated.tsx';
import { timelineWords } from './words.ts';

function PeriodFields({ period }: { period: Period }) {
  const words = useWords(timelineWords);
  const { data } = useTimeline();
  const days = { from: period.from && firstDayOf(period.from), until: period.until && lastDayOf(period.until) };
  const isBackwards = days.from && days.until && days.until < days.from;
  const change = (changed: Period) => setFilter({ period: changed.from || changed.until ? changed : undefined });
  return (
    <>
      {(['from', 'until'] as const).map((end) => (
        <TextInput
          key={end}
          type="date"
          size="xs"
          max="9999-12-31"
          label={words[end]}
          error={end === 'until' && isBackwards && words.backwards}
          defaultValue={days[end]}
          onChange={({ target }) => target.validity.valid && change({ ...period, [end]: target.value || undefined })}
        />
      ))}
      {data && <UndatedBox undated={data.undated} />}
    </>
  );
}

/** Shows the timeline's period on every screen that follows it, and sets it to the day. */
export function PeriodChip() {
  const words = useWords(timelineWords);
  const format = useFormat();
  const { period } = useFilter();
  if (!period) return null;
  return (
    <Chip name={words.period} setting={formatPeriod(period, format)} fields={['period', 'undated']}>
      <PeriodFields period={period} />
    </Chip>
  );
}
