import { Button, Group, Tabs, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { MessagesSquare, Waypoints } from 'lucide-react';
import { useRef, useState } from 'react';
import { askedIn } from '../../core/model/graph/graph.ts';
import { POSTS_TABS } from '../../core/model/graph/view.ts';
import { queries } from '../api/queries.ts';
import { FilterBar } from '../filter/filter-bar.tsx';
import { setFocus } from '../network/state.ts';
import { SearchBox } from '../pages/search-box.tsx';
import { pagesWords } from '../pages/words.ts';
import { EmptyState } from '../parts/empty-state.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { setFilter, useFilter } from '../people/selection.ts';
import { goTo, useIntent } from '../shell/navigation.ts';
import { useWords } from '../words/words.ts';
import { AuthorChoice } from './author-choice.tsx';
import { ExportPosts } from './export-posts.tsx';
import { KeyWords } from './key-words.tsx';
import classes from './posts.module.css';
import { POSTS_A_SHEET, type PostsOutput, PostsTable } from './posts-table.tsx';
import { type PostQuery, searchPosts, usePosts } from './state.ts';
import { postsWords } from './words.ts';

const TYPING_PAUSE_MS = 150;
/** Of the help for pages, what does not hold for posts. */
const PAGES_ONLY = /^(?:lang|type|has):/;

function showNetwork({ text, authors, filter, typing }: PostQuery): void {
  const { sites, period } = askedIn(filter);
  if (text.trim() || authors) setFilter({ about: { text, typing, authors, sites, period } });
  setFocus({ kind: 'all' });
  goTo('network');
}

function Summary({ request, answer }: { request: PostQuery; answer: PostsOutput }) {
  const words = useWords(postsWords);
  const { total, searched, discussions } = answer;
  if (total === 0) return null;
  return (
    <Group gap="xs" ml="auto" pb={4}>
      <Text size="sm" c="dimmed" role="status">
        {words.found(total, searched, discussions)}
      </Text>
      <Button size="xs" variant="default" leftSection={<Waypoints size={16} />} onClick={() => showNetwork(request)}>
        {words.showNetwork}
      </Button>
      <ExportPosts request={request} total={total} />
    </Group>
  );
}

function Caveats({ waiting, isFull, cutShort }: PostsOutput) {
  const words = useWords(postsWords);
  const pages = useWords(pagesWords);
  const caveats = [waiting > 0 && (isFull ? words.full : words.waiting)(waiting), cutShort && pages.cutShort];
  if (!caveats.some(Boolean)) return null;
  return (
    <Text size="xs" c="var(--parea-warning)" px="lg" pt="xs">
      {caveats.filter(Boolean).join(' ')}
    </Text>
  );
}

function NoPosts({ searched }: PostsOutput) {
  const { title, text } = useWords(postsWords)[searched === 0 ? 'noPosts' : 'noMatch'];
  return (
    <EmptyState icon={MessagesSquare} title={title}>
      {text}
    </EmptyState>
  );
}

export default function PostsScreen() {
  const words = useWords(postsWords);
  const { helpRows } = useWords(pagesWords);
  const { text: typed, authors, sorting, tab } = usePosts();
  const [text] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  useIntent('posts', ({ label, people }) => searchPosts({ text: '', authors: { label, ids: people } }));
  const request = { text, authors: authors?.ids, filter: useFilter(), typing: true };
  // Any change to what is asked goes back to the first posts.
  const asked = JSON.stringify([request, sorting]);
  const [turned, setTurned] = useState({ asked, sheet: 1 });
  const sheet = turned.asked === asked ? turned.sheet : 1;
  const input = { ...request, ...sorting, offset: (sheet - 1) * POSTS_A_SHEET, limit: POSTS_A_SHEET };
  const { data, error } = useQuery(queries.posts.find.queryOptions({ input, placeholderData: keepPreviousData }));
  const panel = useRef<HTMLDivElement>(null);
  const turnTo = (chosen: number) => {
    setTurned({ asked, sheet: chosen });
    panel.current?.scrollTo(0, 0);
  };

  function shown() {
    if (error) return <ProblemAlert problem={error} m="md" />;
    if (!data) return <Loading />;
    if (data.total === 0) return <NoPosts {...data} />;
    return tab === 'words' ? (
      <KeyWords request={request} />
    ) : (
      <PostsTable answer={data} sheet={sheet} onSheet={turnTo} />
    );
  }
  return (
    <Tabs
      className={classes.screen}
      value={tab}
      onChange={(chosen) => usePosts.setState({ tab: POSTS_TABS.find((one) => one === chosen) ?? tab })}
    >
      <div className={classes.top}>
        <SearchBox
          label={words.search}
          text={typed}
          helpRows={helpRows.filter(([example = '']) => !PAGES_ONLY.test(example))}
          onChange={(changed) => searchPosts({ text: changed })}
        >
          <AuthorChoice />
        </SearchBox>
        <FilterBar />
        <Group gap="xs" align="end" mb={-1}>
          <Tabs.List>
            {POSTS_TABS.map((one) => (
              <Tabs.Tab key={one} value={one}>
                {words[one]}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          {data && <Summary request={request} answer={data} />}
        </Group>
      </div>
      {data && <Caveats {...data} />}
      <Tabs.Panel ref={panel} value={tab} className={classes.panel}>
        {shown()}
      </Tabs.Panel>
    </Tabs>
  );
}
