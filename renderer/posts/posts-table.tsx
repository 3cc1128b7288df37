import { Badge, Pagination, Table, Text, UnstyledButton } from '@mantine/core';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { Outputs } from '../../core/api/router.ts';
import type { PostOrder } from '../../core/model/graph/posts.ts';
import { MarkedText } from '../pages/page-heading.tsx';
import { pagesWords } from '../pages/words.ts';
import { Foreign } from '../parts/foreign.tsx';
import { readableAddress } from '../parts/readable-address.ts';
import { goTo } from '../shell/navigation.ts';
import { useFormat, useWords } from '../words/words.ts';
import classes from './posts.module.css';
import { usePosts } from './state.ts';
import { postsWords } from './words.ts';

export const POSTS_A_SHEET = 25;

export type PostsOutput = Outputs['posts']['find'];

function Heading({ order, width }: { order: PostOrder; width: string }) {
  const words = useWords(postsWords);
  const sorting = usePosts((state) => state.sorting);
  const isSorted = sorting.order === order;
  const Arrow = sorting.descending ? ArrowDown : ArrowUp;
  const descending = isSorted ? !sorting.descending : order === 'date';
  return (
    <Table.Th w={width} aria-sort={isSorted ? (sorting.descending ? 'descending' : 'ascending') : undefined}>
      <UnstyledButton onClick={() => usePosts.setState({ sorting: { order, descending } })}>
        {words.columns[order]} {isSorted && <Arrow size={13} style={{ verticalAlign: -2 }} />}
      </UnstyledButton>
    </Table.Th>
  );
}

function Row({ author, date, discussion, site, versionId, place, gone, snippet }: PostsOutput['posts'][number]) {
  const words = useWords(postsWords);
  const format = useFormat();
  return (
    <Table.Tr>
      <Table.Td c="dimmed">
        {date ? format.written(date) : words.undated} {gone && <Badge size="sm">{words.gone}</Badge>}
      </Table.Td>
      <Table.Td fw={500}>
        <UnstyledButton onClick={() => goTo('people', { kind: 'person', person: author.id })}>
          <Foreign>{author.label}</Foreign>
        </UnstyledButton>
      </Table.Td>
      <Table.Td>
        <UnstyledButton title={words.open} onClick={() => goTo('inspector', { kind: 'version', versionId, place })}>
          {snippet?.text ? (
            <MarkedText {...snippet} />
          ) : (
            <Text span inherit c="dimmed">
              {snippet ? words.noWords : words.notIndexed}
            </Text>
          )}
        </UnstyledButton>
      </Table.Td>
      <Table.Td>
        <Text inherit lineClamp={2}>
          <Foreign>{discussion.title || readableAddress(discussion.url)}</Foreign>
        </Text>
      </Table.Td>
      <Table.Td c="dimmed">
        <Foreign>{site}</Foreign>
      </Table.Td>
    </Table.Tr>
  );
}

interface PostsTableProps {
  answer: PostsOutput;
  /** Which run of posts is shown, from 1. */
  sheet: number;
  onSheet(sheet: number): void;
}

export function PostsTable({ answer: { posts, total }, sheet, onSheet }: PostsTableProps) {
  const words = useWords(postsWords);
  const { next, previous } = useWords(pagesWords);
  const sheets = Math.max(sheet, Math.ceil(total / POSTS_A_SHEET));
  return (
    <>
      <Table stickyHeader miw={760} className={classes.table} aria-label={words.table}>
        <Table.Thead>
          <Table.Tr>
            <Heading order="date" width="160px" />
            <Heading order="author" width="13%" />
            <Table.Th>{words.text}</Table.Th>
            <Heading order="discussion" width="18%" />
            <Heading order="site" width="13%" />
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {posts.map((post) => (
            <Row key={post.id} {...post} />
          ))}
        </Table.Tbody>
      </Table>
      {sheets > 1 && (
        <nav aria-label={words.paging}>
          <Pagination
            m="md"
            total={sheets}
            value={sheet}
            onChange={onSheet}
            getControlProps={(control) => ({ 'aria-label': control === 'next' ? next : previous })}
          />
        </nav>
      )}
    </>
  );
}
