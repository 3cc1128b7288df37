import { Table } from '@mantine/core';
import type { WorkerReport } from '../../../core/model/harvest/cluster.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { useFormat, useWords } from '../../words/words.ts';
import { machineWords } from './words.ts';

export function WorkerTable({ workers }: { workers: WorkerReport[] }) {
  const words = useWords(machineWords);
  const format = useFormat();
  if (workers.length === 0) return null;
  return (
    <Table aria-label={words.title} tabularNums fz="sm" verticalSpacing={4}>
      <Table.Thead c="dimmed" fz="xs">
        <Table.Tr>
          <Table.Th>{words.worker}</Table.Th>
          <Table.Th>{words.state}</Table.Th>
          <Table.Th ta="end">{words.rate}</Table.Th>
          <Table.Th ta="end">{words.visits}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {workers.map(({ id, name, state, version, visitsPerMinute, visits }) => (
          <Table.Tr key={id}>
            <Table.Td>
              <Foreign>{name}</Foreign>
            </Table.Td>
            <Table.Td c={state === 'ready' ? undefined : 'var(--parea-warning)'}>
              {words.states[state](version)}
            </Table.Td>
            <Table.Td ta="end">{format.number(visitsPerMinute)}</Table.Td>
            <Table.Td ta="end">{format.number(visits)}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
