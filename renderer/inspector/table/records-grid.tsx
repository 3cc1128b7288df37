import { useVirtualizer } from '@tanstack/react-virtual';
import { Image, Link } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, useEffect, useId, useRef } from 'react';
import type { Cell } from '../../../core/model/pages/findings.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { readableAddress } from '../../parts/readable-address.ts';
import { lookUp, useWords } from '../../words/words.ts';
import { useColumnColour } from '../colours.ts';
import { pin, pointingAt, useSpot } from '../state.ts';
import type { MappedTable } from '../tables.ts';
import { inspectorWords } from '../words.ts';
import { useColumnTitle } from './column-title.ts';
import classes from './table.module.css';

const ROW_PX = 27;
const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

export function CellContent({ cell: { text, href, image } }: { cell: Cell }) {
  const address = image ?? href;
  return (
    <span className={classes.content} title={[text, href && readableAddress(href)].filter(Boolean).join('\n')}>
      {address && (image ? <Image size={12} /> : <Link size={12} />)}
      <Foreign>
        {text ||
          (readableAddress(address ?? '')
            .split('/')
            .findLast(Boolean) ??
            '')}
      </Foreign>
    </span>
  );
}

/** `columns` are those of the table to show. */
export function RecordsGrid({ mapped, columns }: { mapped: MappedTable; columns: number[] }) {
  const { rows } = mapped.table;
  const words = useWords(inspectorWords);
  const colourOf = useColumnColour();
  const titleOf = useColumnTitle(mapped.table);
  const litId = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const window = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 6,
    // The header covers one row.
    scrollPaddingEnd: ROW_PX,
  });
  const spot = useSpot();
  const { row: litRow, column: litColumn } = mapped.positionOf(spot) ?? {};
  const litTurn = columns.indexOf(litColumn ?? -1);
  const follows = spot !== null && spot.from !== 'table';
  useEffect(() => {
    if (!follows || litRow === undefined) return;
    window.scrollToIndex(litRow);
    scroller.current
      ?.querySelectorAll('thead th')
      [litTurn + 1]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [follows, litRow, litTurn, window]);

  const step = (event: KeyboardEvent) => {
    const [down, right] = lookUp(STEPS, event.key) ?? [];
    if (down === undefined || right === undefined) return;
    event.preventDefault();
    const within = (at: number, { length }: unknown[]) => Math.max(0, Math.min(length - 1, at));
    const column = columns[within(Math.max(0, litTurn) + right, columns)] ?? 0;
    const next = mapped.spotAt(within((litRow ?? -1) + down, rows), column, 'panel');
    if (next) pin(next);
  };
  const shown = window.getVirtualItems();
  const tint = (column: number) => ({ '--colour': colourOf(column) }) as CSSProperties;
  const isLitShown = litTurn >= 0 && shown.some(({ index }) => index === litRow);
  return (
    <div ref={scroller} className={classes.scroller}>
      <table
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a table with arrow keys
        role="grid"
        tabIndex={0}
        className={classes.grid}
        aria-label={words.asTable}
        aria-rowcount={rows.length + 1}
        aria-activedescendant={isLitShown ? litId : undefined}
        onKeyDown={step}
      >
        <thead>
          <tr>
            <th aria-label={words.record}>#</th>
            {columns.map((column) => (
              <th key={column} style={tint(column)}>
                <Foreign>{titleOf(column)}</Foreign>
              </th>
            ))}
          </tr>
        </thead>
        <tbody
          style={
            {
              '--above': `${shown[0]?.start ?? 0}px`,
              '--below': `${window.getTotalSize() - (shown.at(-1)?.end ?? 0)}px`,
            } as CSSProperties
          }
        >
          {shown.map(({ index: row }) => (
            <tr key={row} aria-rowindex={row + 2} data-lit={row === litRow || undefined} style={{ height: ROW_PX }}>
              <th scope="row">{row + 1}</th>
              {columns.map((column) => {
                const cell = rows[row]?.[column];
                const isLit = row === litRow && column === litColumn;
                return (
                  <td
                    key={column}
                    id={isLit ? litId : undefined}
                    data-lit={isLit || undefined}
                    style={tint(column)}
                    {...pointingAt(mapped.spotAt(row, column, 'table'))}
                  >
                    {cell && <CellContent cell={cell} />}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
