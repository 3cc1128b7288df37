import { Button, Checkbox, Flex, Group, Text } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import { MAX_ROWS_AT_ONCE } from '../../../core/model/graph/listing.ts';
import { useWords } from '../../words/words.ts';
import { cardWords } from '../cards/words.ts';
import classes from '../people.module.css';
import { moveFocus } from '../table/move-focus.ts';
import { choiceWords } from './words.ts';

export const ROWS_AT_FIRST = 100;
const GROWTH = 3;

interface ChoiceTableProps<Row> {
  name: string;
  rows: Row[];
  /** Counts those that are not listed yet too. */
  count: number;
  setLimit(limit: number): void;
  keyOf(row: Row): string;
  labelOf(row: Row): string;
  columns: { title: string; width?: number | string; cell(row: Row): ReactNode }[];
  /** What stands above the table. Only rows that are listed can be among the `chosen`. */
  toolbar(chosen: Row[]): ReactNode;
}

/** Rows with a box each, to be decided at once. Shift extends a choice from the row before. */
export function ChoiceTable<Row>(props: ChoiceTableProps<Row>) {
  const { name, rows, count, setLimit, keyOf, labelOf, columns, toolbar } = props;
  const words = useWords(choiceWords);
  const { showMore, andMore } = useWords(cardWords);
  const [keys, setKeys] = useState<ReadonlySet<string>>(new Set());
  const anchor = useRef(0);
  const chosen = rows.filter((row) => keys.has(keyOf(row)));
  const hasAll = rows.length > 0 && chosen.length === rows.length;
  const pick = (index: number, row: Row, isRun: boolean) => {
    const run = rows.slice(Math.min(anchor.current, index), Math.max(anchor.current, index) + 1);
    const next = new Set([...chosen, ...(isRun ? run : [])].map(keyOf));
    if (!isRun && !next.delete(keyOf(row))) next.add(keyOf(row));
    anchor.current = index;
    setKeys(next);
  };
  const unlisted = count - rows.length;
  return (
    <Flex direction="column" flex={1} h="100%" mih={0}>
      <Group px="md" py="xs" gap="xs">
        {toolbar(chosen)}
      </Group>
      <div className={classes.scroller}>
        <table className={classes.table} aria-label={name}>
          <thead>
            <tr>
              <th style={{ width: 40 }}>
                <Checkbox
                  size="xs"
                  aria-label={words.selectAll}
                  checked={hasAll}
                  indeterminate={chosen.length > 0 && !hasAll}
                  onChange={() => setKeys(new Set(hasAll ? [] : rows.map(keyOf)))}
                />
              </th>
              {columns.map(({ title, width }) => (
                <th key={title} style={{ width }}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr
                key={keyOf(row)}
                className={classes.row}
                style={{ height: 34 }}
                data-selected={keys.has(keyOf(row)) || undefined}
                onClick={({ target, shiftKey }) => (target as Element).closest('button') || pick(index, row, shiftKey)}
                onKeyDown={moveFocus}
              >
                <td>
                  <Checkbox size="xs" aria-label={words.select(labelOf(row))} checked={keys.has(keyOf(row))} readOnly />
                </td>
                {columns.map(({ title, cell }) => (
                  <td key={title}>{cell(row)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {unlisted > 0 && rows.length < MAX_ROWS_AT_ONCE && (
          <Button
            m="xs"
            size="xs"
            variant="subtle"
            onClick={() => setLimit(Math.min(MAX_ROWS_AT_ONCE, rows.length * GROWTH))}
          >
            {showMore(unlisted)}
          </Button>
        )}
        {(count === 0 || (unlisted > 0 && rows.length === MAX_ROWS_AT_ONCE)) && (
          <Text p="md" fz="sm" c="dimmed">
            {count === 0 ? words.nothingListed : andMore(unlisted)}
          </Text>
        )}
      </div>
    </Flex>
  );
}
