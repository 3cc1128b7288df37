import { Badge, Text, Tooltip } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Outputs } from '../../../core/api/router.ts';
import type { PeopleOrder } from '../../../core/model/graph/listing.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { useVocabulary } from '../../words/vocabulary.ts';
import { useFormat, useWords } from '../../words/words.ts';
import { cardWords } from '../cards/words.ts';
import { peopleWords } from '../words.ts';

type PeopleTableRow = Outputs['people']['rows']['rows'][number];

interface PeopleColumn {
  title: string;
  order?: PeopleOrder;
  width?: number | string;
  isFigure?: boolean;
  /** Left out where the table is narrow. */
  isMinor?: boolean;
  cell(row: PeopleTableRow): ReactNode;
}

export function useColumns(): PeopleColumn[] {
  const words = useWords(peopleWords);
  const card = useWords(cardWords);
  const format = useFormat();
  const vocabulary = useVocabulary();
  const aside = (text: string | null) =>
    text && (
      <Text span inherit c="dimmed" ml={6}>
        <Foreign>{text}</Foreign>
      </Text>
    );
  const name = ({ label, nickname, gone, tags }: PeopleTableRow) => (
    <>
      <Text
        component="button"
        type="button"
        inherit
        fw={500}
        bg="none"
        bd="none"
        c="inherit"
        style={{ cursor: 'inherit' }}
      >
        <Foreign>{label}</Foreign>
      </Text>
      {tags.map((tag) => (
        <Badge key={tag} size="sm" ml={6}>
          {tag}
        </Badge>
      ))}
      {aside(gone ? `(${card.gone})` : nickname)}
    </>
  );
  const contacts = ({ contacts, isPartial }: PeopleTableRow) =>
    isPartial ? (
      <Tooltip label={words.partial}>
        <span>≥ {format.number(contacts)}</span>
      </Tooltip>
    ) : (
      format.number(contacts)
    );
  return [
    { title: card.name, order: 'name', cell: name },
    {
      title: words.site,
      order: 'site',
      width: '18%',
      cell: ({ site, sites }) => (
        <>
          {site}
          {aside(sites.length > 1 ? `+${sites.length - 1}` : null)}
        </>
      ),
    },
    { title: card.contacts, order: 'contacts', width: 92, isFigure: true, cell: contacts },
    {
      title: words.outgoing,
      order: 'contactsOut',
      width: 112,
      isMinor: true,
      isFigure: true,
      cell: (row) => format.number(row.contactsOut),
    },
    {
      title: words.incoming,
      order: 'contactsIn',
      width: 116,
      isMinor: true,
      isFigure: true,
      cell: (row) => format.number(row.contactsIn),
    },
    { title: words.posts, order: 'posts', width: 108, isFigure: true, cell: (row) => format.number(row.posts) },
    {
      title: words.method,
      width: 150,
      isMinor: true,
      cell: ({ methods }) => methods.map(vocabulary.method).join(', '),
    },
    {
      title: card.firstSeen,
      order: 'firstSeenAt',
      width: 120,
      isMinor: true,
      cell: (row) => format.date(row.firstSeenAt),
    },
  ];
}
