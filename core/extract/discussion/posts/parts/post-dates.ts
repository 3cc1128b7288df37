// Which of a record's dates is the post's.

import { shareOf } from '../../../social/lists/sample.ts';
import { bestOf, columnsOf, type PostCell, type PostRecord } from './cells.ts';
import { MARK } from './marks.ts';
import { CLOCK, isPostDate } from './stamps.ts';

const NOT_POSTED = MARK.quote | MARK.edit;

function scoreOfDate({ stamp, leaf, isHidden, within }: PostCell): number {
  if (!stamp) return 0;
  const rest = stamp.shown ? leaf.chars - (stamp.shown.end - stamp.shown.start) : 0;
  const isExact = stamp.texts.some((text) => CLOCK.test(text));
  return (
    2 +
    Number(isExact) +
    (leaf.href ? 0.5 : 0) -
    Math.min(1.5, rest / 80) -
    (stamp.role === 'updated' ? 0.6 : 0) -
    (isHidden || within & MARK.control ? 0.3 : 0)
  );
}

/** A joining date stays with its author and jumps about. The dates of posts run in order. */
export function datesOf(records: readonly PostRecord[]): { slot: string; cells: (PostCell | null)[] } {
  const rows = records.map(({ cells }) =>
    cells.filter(({ stamp, within }) => isPostDate(stamp) && !(within & NOT_POSTED)),
  );
  const column = bestOf(
    columnsOf(rows, ({ slot }) => slot),
    ({ key, values }) => {
      const cells = [...values.values()];
      return (
        cells.reduce((sum, cell) => sum + scoreOfDate(cell), 0) * (1 + orderOf(cells)) * (key.includes(' ') ? 0.9 : 1)
      );
    },
  );
  const cells = rows.map((row, at) => column?.values.get(at) ?? bestOf(row, scoreOfDate, 1.5));
  return { slot: column?.key ?? '', cells };
}

/** From 0 to 1: how steadily the dates rise or fall. */
function orderOf(cells: readonly (PostCell | null)[]): number {
  const days = cells.flatMap((cell) => cell?.stamp?.date.iso ?? []);
  const steps = days.slice(1).map((day, at) => Math.sign(day.localeCompare(days[at] ?? '', 'en')));
  return Math.max(
    shareOf(steps, (step) => step >= 0),
    shareOf(steps, (step) => step <= 0),
  );
}
