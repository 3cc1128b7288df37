import { Tabs, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { Outputs } from '../../core/api/router.ts';
import type { Query } from '../../core/model/search.ts';
import { queries } from '../api/queries.ts';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { useIntent } from '../shell/navigation.ts';
import { useWords } from '../words/words.ts';
import { ChosenConditions, Facets } from './facets.tsx';
import { Hubs } from './hubs.tsx';
import { NothingFound } from './nothing-found.tsx';
import classes from './pages.module.css';
import { RESULTS_A_SHEET, Results } from './results.tsx';
import { SearchBox } from './search-box.tsx';
import { changeSearch, type SearchTab, useSearch } from './search-state.ts';
import { TopTerms } from './top-terms.tsx';
import { pagesWords } from './words.ts';

type PagesOutput = Outputs['search']['find'];

const VIEWS: SearchTab[] = ['results', 'hubs', 'terms'];
const TYPING_PAUSE_MS = 90;

function Caveats({ waiting, isFull, cutShort }: PagesOutput) {
  const words = useWords(pagesWords);
  const backlog = isFull ? words.full : words.waiting;
  const caveats = [waiting > 0 && backlog(waiting), cutShort && words.cutShort].filter(Boolean);
  if (caveats.length === 0) return null;
  return (
    <Text size="xs" c={isFull || cutShort ? 'var(--parea-warning)' : 'dimmed'} ml="auto" my="auto">
      {caveats.join(' ')}
    </Text>
  );
}

function Shown({ view, query, answer }: { view: SearchTab; query: Query; answer: PagesOutput | undefined }) {
  if (!answer) return <Loading />;
  if (answer.total === 0) return <NothingFound {...answer} />;
  if (view === 'results') return <Results query={query} answer={answer} />;
  return view === 'hubs' ? <Hubs query={query} /> : <TopTerms query={query} />;
}

export default function PagesScreen() {
  const words = useWords(pagesWords);
  const { text: typed, conditions, view, sheet } = useSearch();
  const [text] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  useIntent('pages', ({ query }) => changeSearch({ text: query, conditions: [], view: 'results' }));
  const query = { text, conditions, typing: true };
  const input = { ...query, offset: (sheet - 1) * RESULTS_A_SHEET, limit: RESULTS_A_SHEET };
  const { data, error } = useQuery(queries.search.find.queryOptions({ input, placeholderData: keepPreviousData }));
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => useSearch.subscribe(() => panel.current?.scrollTo(0, 0)), []);
  return (
    <Tabs
      className={classes.screen}
      value={view}
      onChange={(chosen) => useSearch.setState({ view: VIEWS.find((one) => one === chosen) ?? view })}
    >
      <div className={classes.top}>
        <SearchBox
          label={words.search}
          text={typed}
          helpRows={words.helpRows}
          onChange={(changed) => changeSearch({ text: changed })}
        />
        <ChosenConditions />
        <div className={classes.tabs}>
          <Tabs.List>
            {VIEWS.map((one) => (
              <Tabs.Tab key={one} value={one}>
                {words[one]}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          {data && <Caveats {...data} />}
        </div>
      </div>
      <Tabs.Panel ref={panel} value={view} className={classes.panel}>
        {error ? <ProblemAlert problem={error} /> : <Shown view={view} query={query} answer={data} />}
      </Tabs.Panel>
      {data && data.facets.length > 0 && <Facets facets={data.facets} />}
    </Tabs>
  );
}
