import { Button, Group, Skeleton, Text, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowDownUp, ChevronLeft, ChevronRight, FileSearch, FileX } from 'lucide-react';
import { useState } from 'react';
import type { Outputs } from '../../../core/api/router.ts';
import type { PostsOf } from '../../../core/model/graph/listing.ts';
import { queries } from '../../api/queries.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { IconButton } from '../../parts/icon-button.tsx';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { readableAddress } from '../../parts/readable-address.ts';
import { useFormat, useWords } from '../../words/words.ts';
import { useFilter } from '../selection.ts';
import classes from './cards.module.css';
import { Section } from './frame.tsx';
import { cardPostWords } from './post-words.ts';
import { openSighting } from './sources.tsx';
import { cardWords } from './words.ts';

type SourcedPost = Outputs['people']['posts']['posts'][number];

interface PostProps {
  post: SourcedPost;
  /** Where several people's posts stand together. */
  author: string | null;
  /** Undefined while it is being read from the archive. */
  text: string | null | undefined;
}

function Post({ post: { date, title, sighting }, author, text }: PostProps) {
  const words = useWords(cardPostWords);
  const card = useWords(cardWords);
  const format = useFormat();
  const { url, stored, outdated } = sighting;
  const Icon = stored ? FileSearch : FileX;
  const wordless = !stored ? card.noCopyHint : text === null ? words.notRead : words.noWords;
  return (
    <li>
      <UnstyledButton
        className={classes.post}
        disabled={!stored}
        title={stored ? card.openEvidence : undefined}
        onClick={() => openSighting(sighting, [])}
      >
        {author && (
          <Text span inherit fw={600} truncate>
            <Foreign>{author}</Foreign>
          </Text>
        )}
        <span className={classes.quiet}>
          <Icon size={13} />
          {stored && <VisuallyHidden>{card.openEvidence}: </VisuallyHidden>}
          <b>{(date ? format.written(date) : words.undated) + (outdated ? ` (${card.gone})` : '')}</b>
          <Text span inherit truncate>
            <Foreign>{title || readableAddress(url).replace(/^[^/]*(?=\/.)/, '')}</Foreign>
          </Text>
        </span>
        {stored && text === undefined ? (
          <Skeleton component="span" h="2lh" animate={false} />
        ) : (
          <Text span inherit lineClamp={4} c={stored && text ? undefined : 'dimmed'}>
            {stored && text ? <Foreign>{text}</Foreign> : wordless}
          </Text>
        )}
      </UnstyledButton>
    </li>
  );
}

/** The list comes at once. Its words follow, since each page has to be read again, and a crawl does not change them. */
function PostList({ posts, namesAuthors }: { posts: SourcedPost[]; namesAuthors: boolean }) {
  const spots = posts.map(({ sighting: { versionId, place } }) => ({ versionId, place }));
  const { data: texts, error } = useQuery(
    queries.people.postWords.queryOptions({ input: { spots }, meta: { refreshOn: ['decisions'] }, gcTime: 0 }),
  );
  return (
    <ul className={classes.list} style={{ gap: 2 }}>
      {posts.map((post, at) => (
        <Post
          key={`${post.sighting.versionId} ${post.sighting.place}`}
          post={post}
          author={namesAuthors ? post.author : null}
          text={error ? null : texts?.[at]}
        />
      ))}
    </ul>
  );
}

interface PostsProps {
  of: PostsOf;
  title: string;
  atOnce: number;
}

/** A person's posts, those behind a tie, or two people's exchange, a few at a time. */
export function Posts({ of, title, atOnce }: PostsProps) {
  const words = useWords(cardPostWords);
  const isExchange = 'between' in of;
  const [view, setView] = useState({ offset: 0, oldestFirst: isExchange });
  const { data, error } = useQuery(
    queries.people.posts.queryOptions({
      input: { of, ...view, limit: atOnce, filter: useFilter() },
      placeholderData: keepPreviousData,
    }),
  );
  if (!data) return <ProblemAlert problem={error} m="md" />;
  const { count, presentCount, offset, posts, discussions, firstDate, lastDate } = data;
  const end = offset + posts.length;
  // Not `disabled`, which would drop the keyboard's focus on the last step.
  const step = (to: number, isPossible: boolean) => ({
    'aria-disabled': !isPossible,
    'data-disabled': !isPossible || undefined,
    bg: 'transparent',
    onClick: () => isPossible && setView({ ...view, offset: to }),
  });
  return (
    <Section title={title}>
      {count === 0 && <span className={classes.quiet}>{words.none}</span>}
      {'person' in of && count > 0 && (
        <Text inherit>
          {words.summary(presentCount, discussions)}
          {firstDate && lastDate && `, ${words.span(firstDate, lastDate)}`}.
        </Text>
      )}
      <PostList posts={posts} namesAuthors={isExchange} />
      {count > atOnce && (
        <Group gap={2} wrap="nowrap">
          <Button
            size="compact-xs"
            variant="subtle"
            leftSection={<ArrowDownUp size={13} />}
            onClick={() => setView({ offset: 0, oldestFirst: !view.oldestFirst })}
          >
            {view.oldestFirst ? words.oldestFirst : words.newestFirst}
          </Button>
          <Text fz="xs" c="dimmed" ml="auto" aria-live="polite">
            {words.range(offset + 1, end, count)}
          </Text>
          <IconButton icon={ChevronLeft} label={words.previous} {...step(offset - atOnce, offset > 0)} />
          <IconButton icon={ChevronRight} label={words.next} {...step(end, end < count)} />
        </Group>
      )}
    </Section>
  );
}
