import { Button, Group, Stack, Table, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ComponentType, useState } from 'react';
import type { LeftOutPerson } from '../../core/model/decisions/erasure.ts';
import { queries } from '../api/queries.ts';
import { Foreign } from '../parts/foreign.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { readableAddress } from '../parts/readable-address.ts';
import { useWords } from '../words/words.ts';
import { EraseDialog } from './erase-dialog.tsx';
import { HeldDialog } from './held-dialog.tsx';
import type { SubjectDialogProps } from './survey-job.tsx';
import { privacyWords } from './words.ts';

/** People who are in no list or map, and can still ask what is held on them. */
export function LeftOut() {
  const words = useWords(privacyWords);
  const [query, setQuery] = useState('');
  const [open, setOpen] = useState<{ Dialog: ComponentType<SubjectDialogProps>; person: LeftOutPerson } | null>(null);
  const { data, error } = useQuery(
    queries.privacy.leftOut.queryOptions({ input: { query }, placeholderData: (last) => last }),
  );
  if (!data) return error ? <ProblemAlert problem={error} m="md" /> : <Loading />;
  const button = (Dialog: ComponentType<SubjectDialogProps>, person: LeftOutPerson, name: string, color?: string) => (
    <Button
      size="xs"
      variant="default"
      c={color}
      aria-label={`${name}: ${person.label}`}
      onClick={() => setOpen({ Dialog, person })}
    >
      {name}…
    </Button>
  );
  return (
    <Stack p="lg" maw={960} mx="auto">
      <Text c="dimmed">{words.leftOutHint}</Text>
      <TextInput
        type="search"
        maw={360}
        aria-label={words.findLeftOut}
        placeholder={words.findLeftOut}
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      <Table aria-label={words.leftOut} horizontalSpacing={0}>
        <Table.Tbody>
          {data.people.map((person) => (
            <Table.Tr key={person.id}>
              <Table.Th scope="row" fw={500} style={{ overflowWrap: 'anywhere' }}>
                <Foreign>{person.label}</Foreign>
                <Text size="sm" c="dimmed">
                  <Foreign>{person.address ? readableAddress(person.address) : ''}</Foreign>
                </Text>
              </Table.Th>
              <Table.Td>
                <Group gap="xs" justify="end">
                  {button(HeldDialog, person, words.heldTitle)}
                  {button(EraseDialog, person, words.eraseTitle, 'var(--mantine-color-error)')}
                </Group>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      {data.total === 0 && <Text>{words.nobodyLeftOut}</Text>}
      {data.total > data.people.length && <Text c="dimmed">{words.moreLeftOut(data.total - data.people.length)}</Text>}
      {open && <open.Dialog person={open.person} onClose={() => setOpen(null)} />}
    </Stack>
  );
}
