import { Anchor, Badge, Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import type { Outputs } from '../../core/api/router.ts';
import { queries } from '../api/queries.ts';
import { Foreign } from '../parts/foreign.tsx';
import { readableAddress } from '../parts/readable-address.ts';
import { goTo } from '../shell/navigation.ts';
import { useFormat, useWords } from '../words/words.ts';
import { MarkedText, PageHeading } from './page-heading.tsx';
import classes from './pages.module.css';
import { inspectVersion, showInNetwork } from './search-state.ts';
import { pagesWords } from './words.ts';

type FoundPage = Outputs['search']['find']['results'][number];

const PEOPLE_SHOWN = 4;

function PeopleOnPage({ versionId }: { versionId: number }) {
  const words = useWords(pagesWords);
  const { data } = useQuery(queries.search.peopleOnPage.queryOptions({ input: { versionId } }));
  if (!data?.ids.length) return null;
  const shown = data.listed.slice(0, PEOPLE_SHOWN);
  return (
    <Group gap={4} mt={6}>
      <Users size={14} className={classes.peopleIcon} />
      {shown.map(({ id, label }) => (
        <Button
          key={id}
          size="compact-xs"
          variant="default"
          maw={200}
          onClick={() => goTo('people', { kind: 'person', person: id })}
        >
          <Foreign>{label}</Foreign>
        </Button>
      ))}
      {data.ids.length > shown.length && (
        <Text size="xs" c="dimmed" px={4}>
          {words.more(data.ids.length - shown.length)}
        </Text>
      )}
      <Anchor component="button" size="xs" px={4} onClick={() => showInNetwork(data.ids)}>
        {words.showOnPage}
      </Anchor>
    </Group>
  );
}

function Copies({ copies, copyCount }: FoundPage) {
  const words = useWords(pagesWords);
  if (copyCount === 0) return null;
  return (
    <details className={classes.copies}>
      <summary>{words.copies(copyCount)}</summary>
      {copies.map(({ versionId, url }) => (
        <Anchor
          key={versionId}
          component="button"
          inherit
          title={words.inspect}
          onClick={() => inspectVersion(versionId)}
        >
          <Foreign>{readableAddress(url)}</Foreign>
        </Anchor>
      ))}
      {copyCount > copies.length && words.more(copyCount - copies.length)}
    </details>
  );
}

export function Result({ found }: { found: FoundPage }) {
  const words = useWords(pagesWords);
  const format = useFormat();
  return (
    <li>
      <PageHeading {...found} />
      <Text size="sm" mt={2}>
        {found.withdrawn && (
          <Badge component="span" size="sm" mr={6} c="var(--parea-warning)">
            {words.withdrawn[found.withdrawn]}
          </Badge>
        )}
        {found.imported && (
          <Badge component="span" size="sm" mr={6}>
            {words.imported}
          </Badge>
        )}
        <Text span inherit c="dimmed">
          {format.date(found.seenAt)}
          {found.snippet.text && ' · '}
        </Text>
        <MarkedText {...found.snippet} />
      </Text>
      <PeopleOnPage versionId={found.versionId} />
      <Copies {...found} />
    </li>
  );
}
