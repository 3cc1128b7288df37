import { SimpleGrid, Text, Title } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Unlink } from 'lucide-react';
import type { Outputs } from '../../core/api/router.ts';
import type { Query } from '../../core/model/search.ts';
import { queries } from '../api/queries.ts';
import { EmptyState } from '../parts/empty-state.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { useWords } from '../words/words.ts';
import { PageHeading } from './page-heading.tsx';
import classes from './pages.module.css';
import { pagesWords } from './words.ts';

interface RankingProps {
  question: string;
  meaning: string;
  pages: Outputs['search']['hubsAndAuthorities']['hubs'];
  describeLinks(count: number): string;
}

function Ranking({ question, meaning, pages, describeLinks }: RankingProps) {
  const words = useWords(pagesWords);
  return (
    <section>
      <Title order={2}>{question}</Title>
      <Text size="sm" c="dimmed">
        {meaning}
      </Text>
      <ol className={classes.list} aria-label={question}>
        {pages.map(({ versionId, url, title, score, links }) => (
          <li key={versionId}>
            <PageHeading versionId={versionId} url={url} title={{ text: title, marks: [] }} />
            <Text size="xs" c="dimmed" mt={2}>
              {words.ofBest(score)} · {describeLinks(links)}
            </Text>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Hubs({ query }: { query: Query }) {
  const words = useWords(pagesWords);
  const { data, error } = useQuery(
    queries.search.hubsAndAuthorities.queryOptions({ input: query, placeholderData: keepPreviousData }),
  );
  if (error) return <ProblemAlert problem={error} />;
  if (!data) return <Loading />;
  if (data.hubs.length === 0) {
    return (
      <EmptyState icon={Unlink} title={words.noLinks}>
        {words.noLinksWhy}
      </EmptyState>
    );
  }
  return (
    <>
      <Text size="sm" c="dimmed" mt={5} mb="md">
        {words.neighbourhood(data.pages)}
      </Text>
      <SimpleGrid cols={2} spacing="xl">
        <Ranking
          question={words.authorities}
          meaning={words.authoritiesWhy}
          pages={data.authorities}
          describeLinks={words.linkedFrom}
        />
        <Ranking
          question={words.hubsQuestion}
          meaning={words.hubsWhy}
          pages={data.hubs}
          describeLinks={words.linksTo}
        />
      </SimpleGrid>
    </>
  );
}
