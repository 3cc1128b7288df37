import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Outputs } from '../../core/api/router.ts';
import { Foreign } from '../parts/foreign.tsx';
import { GreekAddress } from '../parts/greek-address.tsx';
import { useVocabulary } from '../words/vocabulary.ts';
import { useFormat, useWords } from '../words/words.ts';
import { PersonLink } from './cards/frame.tsx';
import { Value } from './cards/person/values.tsx';
import { cardWords } from './cards/words.ts';

type Side = NonNullable<Outputs['people']['suggestion']>['one'];

/** Two people side by side, with what both have a value for first. */
export function Comparison({ sides }: { sides: [Side, Side] }) {
  const words = useWords(cardWords);
  const format = useFormat();
  const vocabulary = useVocabulary();
  const valuesOf = ({ attributes }: Side, name: string) => attributes.filter((one) => one.name === name);
  const isShared = (name: string) => Number(sides.every((side) => valuesOf(side, name).length > 0));
  const names = [...new Set(sides.flatMap(({ attributes }) => attributes.map(({ name }) => name)))];
  const row = (key: string, title: string, cellOf: (side: Side) => ReactNode) => (
    <Table.Tr key={key} style={{ verticalAlign: 'baseline' }}>
      <Table.Th scope="row" fw={400} c="dimmed" pl={0}>
        <Foreign>{title}</Foreign>
      </Table.Th>
      {sides.map((side) => (
        <Table.Td key={side.id}>{cellOf(side)}</Table.Td>
      ))}
    </Table.Tr>
  );
  return (
    <Table layout="fixed">
      <Table.Thead>
        <Table.Tr>
          <Table.Td w={116} />
          {sides.map(({ id, label }) => (
            <Table.Th key={id} scope="col" fz="lg" fw={600}>
              <PersonLink id={id} label={label} />
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {row('accounts', words.accounts, ({ urls, hasOwnPage }) => (
          <>
            {urls.map((url) => (
              <div key={url}>
                <GreekAddress url={url} link />
              </div>
            ))}
            {!hasOwnPage && (
              <Text inherit c="dimmed">
                {words.onlyMentioned}
              </Text>
            )}
          </>
        ))}
        {row('contacts', words.contacts, ({ contacts }) => format.number(contacts))}
        {names
          .sort((one, other) => isShared(other) - isShared(one))
          .map((name) =>
            row(`value ${name}`, vocabulary.attribute(name), (side) =>
              valuesOf(side, name).map(({ value }) => (
                <div key={value}>
                  <Value name={name} value={value} />
                </div>
              )),
            ),
          )}
      </Table.Tbody>
    </Table>
  );
}
