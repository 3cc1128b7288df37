import { Box, Button, Group, Text } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { MAX_REPORT_ROWS } from '../../../core/model/harvest/harvest.ts';
import type { SkippedKind } from '../../../core/model/harvest/skipping.ts';
import { skippingWords } from '../../../core/words/skipping.ts';
import { queries } from '../../api/queries.ts';
import { ExternalLink } from '../../parts/external-link.tsx';
import { Foreign } from '../../parts/foreign.tsx';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { commonWords } from '../../words/common.ts';
import { useWords } from '../../words/words.ts';
import classes from '../harvest.module.css';
import { siteWords } from './words.ts';

const KINDS_AT_ONCE = 30;

function KindRow({ kind }: { kind: SkippedKind }) {
  const words = useWords(siteWords).skipped;
  const { causes, tried } = useWords(skippingWords);
  const { pages } = useWords(commonWords);
  const take = useMutation(queries.harvest.take.mutationOptions());
  const id = useId();
  return (
    <Group component="li" className={classes.row} wrap="nowrap">
      <div id={id} style={{ flex: 1, minWidth: 0 }}>
        <Text size="sm" truncate>
          <Text span inherit fw={600}>
            {pages(kind.pages)}
          </Text>
          {kind.linkText && <Foreign>{` ${words.linkedAs(kind.linkText)}`}</Foreign>}
        </Text>
        <Text size="xs">{`${causes[kind.cause]} (${tried(kind.tried)})`}</Text>
        <Text size="xs" c="dimmed" truncate>
          {words.example} <ExternalLink href={kind.exampleUrl} c="dimmed" />
        </Text>
      </div>
      <Button
        size="compact-sm"
        variant="default"
        flex="none"
        aria-describedby={id}
        loading={take.isPending}
        onClick={() => take.mutate({ kinds: [kind.id] })}
      >
        {words.take}
      </Button>
    </Group>
  );
}

/** The kinds of address that have been bringing nothing new. */
export function SkippedKinds() {
  const words = useWords(siteWords).skipped;
  const [limit, setLimit] = useState(KINDS_AT_ONCE);
  const { data: kinds, error } = useQuery(
    queries.harvest.skippedKinds.queryOptions({ input: { limit }, placeholderData: keepPreviousData }),
  );
  if (!kinds) return <ProblemAlert problem={error} mt="sm" />;
  return (
    <>
      <Text size="sm" c="dimmed" py="sm">
        {kinds.length > 0 ? words.about : words.none}
      </Text>
      <Box component="ul" m={0} p={0}>
        {kinds.map((kind) => (
          <KindRow key={kind.id} kind={kind} />
        ))}
      </Box>
      {kinds.length === limit && limit < MAX_REPORT_ROWS && (
        <Button
          variant="subtle"
          size="xs"
          mt="xs"
          onClick={() => setLimit(Math.min(MAX_REPORT_ROWS, limit + KINDS_AT_ONCE))}
        >
          {words.more}
        </Button>
      )}
    </>
  );
}
