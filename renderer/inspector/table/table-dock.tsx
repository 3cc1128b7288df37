import { Button, Group, Text, Title } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { saveDelivery } from '../../api/delivery.ts';
import { queries } from '../../api/queries.ts';
import { useWords } from '../../words/words.ts';
import { useInspector } from '../state.ts';
import type { MappedTable } from '../tables.ts';
import { inspectorWords } from '../words.ts';
import { RecordsGrid } from './records-grid.tsx';
import classes from './table.module.css';

export function TableDock({ pageId, mapped }: { pageId: string; mapped: MappedTable }) {
  const words = useWords(inspectorWords);
  const similarity = useInspector((state) => state.similarity);
  const save = useMutation(queries.inspect.saveTable.mutationOptions({ onSuccess: saveDelivery }));
  const { rows, columns, locator } = mapped.table;
  return (
    <section className={classes.dock} aria-label={words.asTable}>
      <Group gap="xs" px="sm" py={4} wrap="nowrap">
        <Title order={2} size="h4" flex="none">
          {words.asTable}
        </Title>
        <Text size="xs" c="dimmed" flex={1} truncate>
          {words.tableSize(rows.length, columns.length)}
        </Text>
        <Button
          size="compact-xs"
          variant="subtle"
          leftSection={<Download size={14} />}
          loading={save.isPending}
          onClick={() => save.mutate({ id: pageId, similarity, table: locator })}
        >
          {words.saveCsv}
        </Button>
      </Group>
      <RecordsGrid mapped={mapped} />
    </section>
  );
}
