import { Table, Text, UnstyledButton } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { WholeWord } from 'lucide-react';
import { MAX_COMPARED_POSTS } from '../../core/model/graph/posts.ts';
import { queries } from '../api/queries.ts';
import { EmptyState } from '../parts/empty-state.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { useFormat, useWords } from '../words/words.ts';
import classes from './posts.module.css';
import { type PostQuery, searchPosts } from './state.ts';
import { postsWords } from './words.ts';

const LONGEST_BAR_PX = 160;

export function KeyWords({ request }: { request: PostQuery }) {
  const words = useWords(postsWords);
  const format = useFormat();
  const { data, error } = useQuery(
    queries.posts.keyWords.queryOptions({ input: request, placeholderData: keepPreviousData }),
  );
  if (error) return <ProblemAlert problem={error} m="md" />;
  if (!data) return <Loading />;
  const [first] = data.words;
  if (!first) {
    const { title, text } = data.otherPosts === 0 ? words.chooseSome : words.noKeyWords;
    return (
      <EmptyState icon={WholeWord} title={title}>
        {text}
      </EmptyState>
    );
  }
  const share = (count: number, of: number) => `${format.number(count)} (${format.percent(count / of)})`;
  const hasAddresses = data.words.some(({ addresses }) => addresses > 0);
  const showPosts = (word: string) => searchPosts({ text: `${request.text} ${word} `.trimStart(), tab: 'table' });
  return (
    <>
      <Text size="sm" c="dimmed" m="xs" maw={820}>
        {words.compared(data.posts, data.otherPosts)}{' '}
        {Math.max(data.posts, data.otherPosts) === MAX_COMPARED_POSTS && words.sampled}
      </Text>
      <Table maw={860} mb="md" className={classes.table} aria-label={words.words}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{words.word}</Table.Th>
            <Table.Th w={LONGEST_BAR_PX + 80}>{words.keyness}</Table.Th>
            <Table.Th data-figure>{words.inThese}</Table.Th>
            <Table.Th data-figure>{words.inOthers}</Table.Th>
            {hasAddresses && <Table.Th data-figure>{words.inAddresses}</Table.Th>}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {data.words.map(({ word, keyness, posts, otherPosts, addresses }) => (
            <Table.Tr key={word}>
              <Table.Td fw={600}>
                {posts > 0 ? (
                  <UnstyledButton onClick={() => showPosts(word)}>
                    <Foreign>{word}</Foreign>
                  </UnstyledButton>
                ) : (
                  <Foreign>{word}</Foreign>
                )}
              </Table.Td>
              <Table.Td>
                <span className={classes.bar} style={{ width: (LONGEST_BAR_PX * keyness) / first.keyness }} />
                {format.number(keyness, 1)}
              </Table.Td>
              <Table.Td data-figure>{share(posts, data.posts)}</Table.Td>
              <Table.Td data-figure>{share(otherPosts, data.otherPosts)}</Table.Td>
              {hasAddresses && <Table.Td data-figure>{format.number(addresses)}</Table.Td>}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </>
  );
}
