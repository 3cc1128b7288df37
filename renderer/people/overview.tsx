import { Anchor, Group, Progress, Stack, Table, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { Filter } from '../../core/model/graph/graph.ts';
import { isTalkKind } from '../../core/model/pages/discussion.ts';
import { queries } from '../api/queries.ts';
import { Figure } from '../parts/figure.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { useVocabulary } from '../words/vocabulary.ts';
import { useFormat, useWords } from '../words/words.ts';
import { NobodyYet } from './nobody-yet.tsx';
import { clearFilter, setFilter } from './selection.ts';
import { peopleWords } from './words.ts';

const SITES_SHOWN = 200;
const KINDS_SHOWN = 20;

interface OverviewRow {
  name: string;
  filter: Filter;
  /** The first of `people` and `ties` that is given sets the length of the bar. */
  people?: number;
  ties: number;
  pages?: number;
  posts?: number;
}

const COUNTED = ['pages', 'people', 'ties', 'posts'] as const;

function Counts({
  title,
  subject,
  lines,
  onFiltered,
}: {
  title: string;
  subject: string;
  lines: OverviewRow[];
  onFiltered(): void;
}) {
  const words = useWords(peopleWords);
  const format = useFormat();
  const most = Math.max(1, ...lines.map(({ people, ties }) => people ?? ties));
  const counted = COUNTED.filter((what) => lines.some((line) => line[what] !== undefined));
  const show = (filter: Filter) => {
    clearFilter();
    setFilter(filter);
    onFiltered();
  };
  return (
    <div>
      <Title order={2} mb={4}>
        {title}
      </Title>
      <Table aria-label={title} tabularNums layout="fixed" horizontalSpacing={0}>
        <Table.Thead c="dimmed" fz="xs">
          <Table.Tr>
            <Table.Th fw={500}>{subject}</Table.Th>
            {counted.map((what) => (
              <Table.Th key={what} w={90} ta="end" fw={500}>
                {words[what]}
              </Table.Th>
            ))}
            <Table.Td w="25%" />
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {lines.map((line) => (
            <Table.Tr key={JSON.stringify(line.filter)}>
              <Table.Td>
                <Anchor component="button" inherit underline="hover" ta="start" onClick={() => show(line.filter)}>
                  {line.name}
                </Anchor>
              </Table.Td>
              {counted.map((what) => (
                <Table.Td key={what} ta="end">
                  {line[what] !== undefined && format.number(line[what])}
                </Table.Td>
              ))}
              <Table.Td pl="lg">
                <Progress
                  aria-hidden
                  size="sm"
                  color="gray.5"
                  bg="none"
                  value={(100 * (line.people ?? line.ties)) / most}
                />
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}

/** `onFiltered` is called when a site, method or kind has been made the filter. */
export function Overview({ onFiltered }: { onFiltered(): void }) {
  const words = useWords(peopleWords);
  const vocabulary = useVocabulary();
  const { data, error } = useQuery(queries.people.totals.queryOptions());
  if (!data) return error ? <ProblemAlert problem={error} m="md" /> : <Loading />;
  if (data.people === 0) return <NobodyYet />;
  const methods = data.byMethod.map((one) => ({
    ...one,
    name: vocabulary.method(one.method),
    filter: { methods: [one.method] },
  }));
  const kinds = data.byKind.slice(0, KINDS_SHOWN).map(({ kind, ties, weight }) => ({
    name: vocabulary.tieKind(kind),
    filter: { kinds: [kind] },
    ties,
    posts: isTalkKind(kind) ? weight : undefined,
  }));
  const sites = data.bySite
    .slice(0, SITES_SHOWN)
    .map((one) => ({ ...one, name: one.site, filter: { sites: [one.site] } }));
  return (
    <Stack p="lg" gap="lg" maw={960} mx="auto">
      <Group gap={48}>
        <Figure label={words.people} value={data.people} />
        <Figure label={words.ties} value={data.ties} />
        {data.posts > 0 && <Figure label={words.posts} value={data.posts} />}
        <Figure label={words.pages} value={data.pages} />
        <Figure label={words.sites} value={data.bySite.length} />
      </Group>
      <Counts title={words.byMethod} subject={words.method} lines={methods} onFiltered={onFiltered} />
      {kinds.length > 0 && <Counts title={words.byKind} subject={words.kind} lines={kinds} onFiltered={onFiltered} />}
      <Counts title={words.bySite} subject={words.site} lines={sites} onFiltered={onFiltered} />
      <Text fz="xs" c="dimmed">
        {data.bySite.length > SITES_SHOWN && `${words.onlyLargestSites(SITES_SHOWN)} `}
        {words.countingHint}
      </Text>
    </Stack>
  );
}
