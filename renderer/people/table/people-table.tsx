import { Checkbox, UnstyledButton } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type MouseEvent, useEffect, useRef } from 'react';
import type { PeopleListing, PeopleOrder } from '../../../core/model/graph/listing.ts';
import { queries } from '../../api/queries.ts';
import { useWords } from '../../words/words.ts';
import classes from '../people.module.css';
import { clearSelection, useSelection } from '../selection.ts';
import { peopleWords } from '../words.ts';
import { useColumns } from './columns.tsx';
import { moveFocus } from './move-focus.ts';
import { usePicking } from './use-picking.ts';

export type Sorting = Pick<PeopleListing, 'order' | 'descending'>;

const ROW_PX = 34;
/** Three blocks are loaded around the first row in view. */
const ROWS_PER_BLOCK = 100;

function howOf({ shiftKey, ctrlKey, metaKey, target }: MouseEvent) {
  if (shiftKey) return 'run';
  const isOnBox = target instanceof Element && target.closest('td')?.cellIndex === 0;
  return ctrlKey || metaKey || isOnBox ? 'toggle' : 'only';
}

/** Only the rows in view exist, and only those near them are asked for. */
export function PeopleTable({
  listing,
  count,
  onSort,
}: {
  listing: PeopleListing;
  count: number;
  onSort(sorting: Sorting): void;
}) {
  const words = useWords(peopleWords);
  const columns = useColumns();
  const selected = useSelection(({ people }) => people);
  const { pick, addRun } = usePicking(listing);
  const scroller = useRef<HTMLDivElement>(null);
  const inView = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 10,
  }).getVirtualItems();
  const first = inView[0]?.index ?? 0;
  const offset = Math.max(0, Math.floor(first / ROWS_PER_BLOCK) - 1) * ROWS_PER_BLOCK;
  const { data } = useQuery(
    queries.people.rows.queryOptions({
      input: { listing, offset, limit: 3 * ROWS_PER_BLOCK },
      placeholderData: keepPreviousData,
      gcTime: 0,
    }),
  );
  const listed = JSON.stringify(listing);
  const listedBefore = useRef(listed);
  useEffect(() => {
    if (listedBefore.current !== listed) scroller.current?.scrollTo({ top: 0 });
    listedBefore.current = listed;
  }, [listed]);

  const sortBy = (order: PeopleOrder) =>
    onSort({ order, descending: order === listing.order ? !listing.descending : order !== 'name' && order !== 'site' });
  const Arrow = listing.descending ? ArrowDown : ArrowUp;
  const hasAll = selected.size >= count && Boolean(data?.rows.every(({ id }) => selected.has(id)));
  return (
    <div ref={scroller} className={classes.scroller}>
      <table className={classes.table} aria-label={words.everybody} aria-rowcount={count + 1}>
        <thead>
          <tr aria-rowindex={1}>
            <th style={{ width: 40 }}>
              <Checkbox
                size="xs"
                aria-label={words.selectAll}
                checked={hasAll}
                indeterminate={selected.size > 0 && !hasAll}
                onChange={() => (hasAll ? clearSelection() : addRun(0, count))}
              />
            </th>
            {columns.map(({ title, order, width, isFigure, isMinor }) => (
              <th
                key={title}
                style={{ width }}
                data-figure={isFigure}
                data-minor={isMinor}
                aria-sort={order === listing.order ? (listing.descending ? 'descending' : 'ascending') : undefined}
              >
                {order ? (
                  <UnstyledButton className={classes.heading} onClick={() => sortBy(order)}>
                    {title}
                    {order === listing.order && <Arrow size={13} />}
                  </UnstyledButton>
                ) : (
                  title
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr style={{ height: first * ROW_PX }} />
          {inView.map(({ index }) => {
            const row = data?.rows[index - data.offset];
            if (!row) return <tr key={index} style={{ height: ROW_PX }} />;
            const isSelected = selected.has(row.id);
            return (
              <tr
                key={row.id}
                className={classes.row}
                style={{ height: ROW_PX }}
                aria-rowindex={index + 2}
                data-selected={isSelected || undefined}
                onClick={(event) => pick(index, row.id, howOf(event))}
                onKeyDown={moveFocus}
              >
                <td>
                  <Checkbox size="xs" aria-label={words.select(row.label)} checked={isSelected} readOnly />
                </td>
                {columns.map(({ title, isFigure, isMinor, cell }) => (
                  <td key={title} data-figure={isFigure} data-minor={isMinor}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
            );
          })}
          <tr style={{ height: (count - first - inView.length) * ROW_PX }} />
        </tbody>
      </table>
    </div>
  );
}
