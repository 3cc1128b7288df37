import { Group, Text } from '@mantine/core';
import { Check, ChevronLeft, ChevronRight, Minus, Plus } from 'lucide-react';
import { type CSSProperties, useState } from 'react';
import { IconButton } from '../../parts/icon-button.tsx';
import { useFormat, useWords } from '../../words/words.ts';
import { useColumnColour } from '../colours.ts';
import { pin, pointingAt, useSpot } from '../state.ts';
import { CellContent } from '../table/records-grid.tsx';
import type { MappedTable } from '../tables.ts';
import classes from './panels.module.css';
import { TagName } from './tag-name.tsx';
import { panelWords } from './words.ts';

const ICONS = { matched: Check, inserted: Plus, missing: Minus };

/** The seed tree beside one record: the last one that was pointed at. */
export function Pattern({ mapped }: { mapped: MappedTable }) {
  const words = useWords(panelWords);
  const format = useFormat();
  const colourOf = useColumnColour();
  const { seed, seedRecord, records, rows } = mapped.table;
  const spot = useSpot();
  const lit = mapped.positionOf(spot);
  const [lastRow, setLastRow] = useState(0);
  if (lit && lit.row !== lastRow) setLastRow(lit.row);
  const row = Math.min(lastRow, records.length - 1);
  const record = records[row];
  if (!record) return null;
  const turnTo = (next: number) => {
    const place = records[next]?.places[0];
    if (place !== undefined) pin({ place, from: 'panel' });
  };
  return (
    <div className={classes.pattern}>
      <Text size="xs" c="dimmed">
        {words.patternText}
      </Text>
      <Group gap={4} my={8} wrap="nowrap">
        <IconButton
          icon={ChevronLeft}
          label={words.previousRecord}
          disabled={row === 0}
          onClick={() => turnTo(row - 1)}
        />
        <Text size="sm" ta="center" flex={1} role="status">
          <b>{words.recordOf(row + 1, records.length)}</b> ·{' '}
          {row === seedRecord ? words.isSeed : words.alike(format.percent(record.similarity))}
        </Text>
        <IconButton
          icon={ChevronRight}
          label={words.nextRecord}
          disabled={row === records.length - 1}
          onClick={() => turnTo(row + 1)}
        />
      </Group>
      <table>
        <thead>
          <tr>
            <th>{words.thePattern}</th>
            <th>{words.thisRecord}</th>
          </tr>
        </thead>
        <tbody>
          {seed.map(({ tag, depth, column, record: bringer }, at) => {
            if (at === 0) return null;
            const place = record.nodes[at] ?? null;
            const state = place === null ? 'missing' : bringer === row && row !== seedRecord ? 'inserted' : 'matched';
            const Icon = ICONS[state];
            const cell = column === null ? null : rows[row]?.[column];
            const isLit = column === null ? spot?.place === place && lit?.column === null : lit?.column === column;
            const style = {
              '--depth': depth - 1,
              '--colour': column === null ? undefined : colourOf(column),
            } as CSSProperties;
            const target =
              place === null
                ? null
                : column === null
                  ? { place, from: 'panel' as const }
                  : mapped.spotAt(row, column, 'panel');
            return (
              <tr key={at} data-state={state} data-lit={isLit || undefined} style={style} {...pointingAt(target)}>
                <td>
                  <span className={classes.node}>
                    <i />
                    <TagName tag={tag} />
                  </span>
                </td>
                <td>
                  <Icon size={13} role="img" aria-hidden={false} aria-label={words.states[state]} />{' '}
                  {state !== 'matched' && <em>{words.states[state]} </em>}
                  {cell && <CellContent cell={cell} />}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
