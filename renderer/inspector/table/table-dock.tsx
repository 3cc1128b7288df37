import { Button, Group, Text, Title } from '@mantine/core';
import { useMemo, useState } from 'react';
import { useWords } from '../../words/words.ts';
import type { MappedTable } from '../tables.ts';
import { inspectorWords } from '../words.ts';
import { contentsOf, isFolded } from './column-content.ts';
import { RecordsGrid } from './records-grid.tsx';
import { SaveTable } from './save-table.tsx';
import classes from './table.module.css';
import { columnWords } from './words.ts';

export function TableDock({ pageId, mapped }: { pageId: string; mapped: MappedTable }) {
  const words = useWords(inspectorWords);
  const { fold, unfold } = useWords(columnWords);
  const [showsAll, setShowsAll] = useState(false);
  const { rows, locator } = mapped.table;
  const contents = useMemo(() => contentsOf(mapped.table), [mapped.table]);
  const folded = contents.filter(isFolded).length;
  const columns = contents.flatMap((content, column) => (showsAll || !isFolded(content) ? column : []));
  return (
    <section className={classes.dock} aria-label={words.asTable}>
      <Group gap="xs" px="sm" py={4} wrap="nowrap">
        <Title order={2} size="h4" flex="none">
          {words.asTable}
        </Title>
        <Text size="xs" c="dimmed" flex={1} truncate>
          {words.tableSize(rows.length, columns.length)}
        </Text>
        {folded > 0 && (
          <Button size="compact-xs" variant="subtle" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? fold : unfold(folded)}
          </Button>
        )}
        <SaveTable id={pageId} table={locator} />
      </Group>
      <RecordsGrid mapped={mapped} columns={columns} />
    </section>
  );
}
