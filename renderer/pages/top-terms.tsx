import { Button, Group, Text, Title } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { WholeWord } from 'lucide-react';
import type { Condition, FacetValue, Query } from '../../core/model/search.ts';
import { queries } from '../api/queries.ts';
import { EmptyState } from '../parts/empty-state.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { commonWords } from '../words/common.ts';
import { useFormat, useWords } from '../words/words.ts';
import classes from './pages.module.css';
import { addConditions, changeSearch } from './search-state.ts';
import { pagesWords } from './words.ts';

function Terms({ terms, within = [] }: { terms: FacetValue[]; within?: Condition[] }) {
  const { pages } = useWords(commonWords);
  const format = useFormat();
  const choose = (term: Condition) => {
    addConditions(...within, term);
    changeSearch({ view: 'results' });
  };
  return (
    <Group gap={6}>
      {terms.map((term) => (
        <Button
          key={term.value}
          size="compact-sm"
          variant="default"
          aria-label={`${term.value}: ${pages(term.pages)}`}
          onClick={() => choose(term)}
        >
          <Foreign>{term.value}</Foreign>
          <Text span size="xs" c="dimmed" ml={6}>
            {format.number(term.pages)}
          </Text>
        </Button>
      ))}
    </Group>
  );
}

export function TopTerms({ query }: { query: Query }) {
  const words = useWords(pagesWords);
  const common = useWords(commonWords);
  const { data, error } = useQuery(
    queries.search.terms.queryOptions({ input: query, placeholderData: keepPreviousData }),
  );
  if (error) return <ProblemAlert problem={error} />;
  if (!data) return <Loading />;
  const { overall, sites, siteCount } = data;
  if (overall.length === 0) {
    return (
      <EmptyState icon={WholeWord} title={words.noTerms}>
        {words.noTermsWhy}
      </EmptyState>
    );
  }
  return (
    <>
      <Text size="sm" c="dimmed" mt={5}>
        {words.termsWhy}
      </Text>
      <section aria-label={words.overall}>
        <Title order={2} mt="md" mb="xs">
          {words.overall}
        </Title>
        <Terms terms={overall} />
      </section>
      <Title order={2} mt="xl" mb="xs">
        {siteCount > sites.length ? words.largestSites(sites.length, siteCount) : words.bySite}
      </Title>
      {sites
        .filter(({ terms }) => terms.length > 0)
        .map(({ site, pages, terms }) => (
          <section key={site} className={classes.siteTerms} aria-label={site}>
            <div>
              <Title order={3}>
                <Foreign>{site}</Foreign>
              </Title>
              <Text size="xs" c="dimmed">
                {common.pages(pages)}
              </Text>
            </div>
            <Terms terms={terms} within={[{ field: 'site', value: site }]} />
          </section>
        ))}
    </>
  );
}
