import { Button, ColorSwatch, Group, Stack, Text, Title, UnstyledButton } from '@mantine/core';
import { useEffect, useRef, useState } from 'react';
import { Foreign } from '../../parts/foreign.tsx';
import { useFormat, useWords } from '../../words/words.ts';
import { useTalkColours } from '../colours.ts';
import { pointingAt, useInspector, useSpot } from '../state.ts';
import type { MappedTalk, ShownPost } from '../talk.ts';
import classes from './panels.module.css';
import { postWords } from './post-words.ts';
import { panelWords } from './words.ts';

const SHOWN_AT_ONCE = 100;

function PostRow({ post, isLit, isPinned }: { post: ShownPost; isLit: boolean; isPinned: boolean }) {
  const words = useWords(postWords);
  const format = useFormat();
  const ref = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isPinned) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [isPinned]);
  const { number, place, author, date, text, parent, addressees } = post;
  const addressing = new Set([
    ...(parent === 'elsewhere' ? [words.repliesElsewhere] : []),
    ...(parent && parent !== 'elsewhere' ? [words.repliesTo(parent.number, parent.author ?? words.nameless)] : []),
    ...addressees.map(({ kind, name }) => words.addresses[kind](name)),
  ]);
  return (
    <li ref={ref}>
      <UnstyledButton
        className={classes.person}
        w="100%"
        data-lit={isLit || undefined}
        {...pointingAt(place === null ? null : { place, from: 'panel' })}
      >
        <span className={classes.personName}>
          <span className={classes.count}>{number}</span>
          <Foreign>{author ?? words.nameless}</Foreign>
          <small>{date ? format.written(date) : words.undated}</small>
        </span>
        {[...addressing].map((line) => (
          <span key={line} className={classes.detail}>
            <b>
              <Foreign>{line}</Foreign>
            </b>
          </span>
        ))}
        <Text span className={classes.detail} lineClamp={2}>
          <Foreign>{text.slice(0, 300)}</Foreign>
        </Text>
      </UnstyledButton>
    </li>
  );
}

/** The page's discussions: who opened each, and its posts in the page's order. */
export function Posts({ talk }: { talk: MappedTalk }) {
  const words = useWords(postWords);
  const { showMore } = useWords(panelWords);
  const colours = useTalkColours();
  const [asked, setAsked] = useState(SHOWN_AT_ONCE);
  const lit = talk.postAt(useSpot()?.place);
  const pinned = talk.postAt(useInspector((state) => state.pinned?.place));
  const limit = Math.max(asked, pinned?.number ?? 0);
  const shown = talk.discussions
    .map((discussion) => ({ ...discussion, shown: discussion.posts.filter(({ number }) => number <= limit) }))
    .filter(({ shown }) => shown.length > 0);
  return (
    <Stack gap={6} p={6}>
      <Group gap="sm" px={6} pt={4} fz="xs" c="dimmed">
        {(['author', 'addressee'] as const).map((part) => (
          <Group key={part} gap={5}>
            <ColorSwatch color={colours[part]} size={9} withShadow={false} />
            {words.legend[part]}
          </Group>
        ))}
      </Group>
      {shown.map(({ opener, posts, shown }) => (
        <section key={posts[0]?.number}>
          <Title order={3} size="h4" px={6} py={4} className={classes.opener}>
            <Foreign>{opener === null ? words.discussion : words.openedBy(opener)}</Foreign>
          </Title>
          <Text size="xs" c="dimmed" px={6} pb={4}>
            {words[talk.discussions.length > 1 ? 'partHere' : 'postsHere'](posts.length)}{' '}
            {opener === null && words.openerNotShown}
          </Text>
          <ol className={classes.posts}>
            {shown.map((post) => (
              <PostRow key={post.number} post={post} isLit={post === lit} isPinned={post === pinned} />
            ))}
          </ol>
        </section>
      ))}
      {limit < talk.posts.length && (
        <Button size="xs" variant="subtle" onClick={() => setAsked(limit + SHOWN_AT_ONCE)}>
          {showMore}
        </Button>
      )}
    </Stack>
  );
}
