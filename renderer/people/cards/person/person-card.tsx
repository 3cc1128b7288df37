import { Badge, Box, Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import type { AccountKey } from '../../../../core/model/pages/evidence.ts';
import { queries } from '../../../api/queries.ts';
import { GreekAddress } from '../../../parts/greek-address.tsx';
import { postsWords } from '../../../posts/words.ts';
import { goTo } from '../../../shell/navigation.ts';
import { useFormat, useWords } from '../../../words/words.ts';
import { selectPeople, useSelection } from '../../selection.ts';
import { Notes, Tags } from '../annotations.tsx';
import { CardFrame, Section } from '../frame.tsx';
import { KeptPostsNote } from '../kept-posts-note.tsx';
import { MissingCard } from '../missing-card.tsx';
import { cardPostWords } from '../post-words.ts';
import { Posts } from '../posts.tsx';
import { cardWords } from '../words.ts';
import { Accounts } from './accounts.tsx';
import { Activity } from './activity.tsx';
import { Contacts } from './contacts.tsx';
import { Coverage } from './coverage.tsx';
import { PersonMenu } from './person-menu.tsx';
import { Values } from './values.tsx';

const POSTS_AT_ONCE = 3;

function SearchTheirPosts({ id, label }: { id: AccountKey; label: string }) {
  const search = () => goTo('posts', { kind: 'authors', label, people: [id] });
  return (
    <Button size="compact-xs" variant="default" mx="md" mb="sm" w="fit-content" onClick={search}>
      {useWords(postsWords).searchTheirs}
    </Button>
  );
}

/** Fills its parent's height. `person` is the key of any account; `children` stand under the person's address. */
export function PersonCard({ person: key, children }: { person: AccountKey; children?: ReactNode }) {
  const words = useWords(cardWords);
  const postWords = useWords(cardPostWords);
  const format = useFormat();
  const { data: person, isPending, error } = useQuery(queries.people.card.queryOptions({ input: { person: key } }));
  const id = person?.id;
  // A person's id changes when a better account joins them.
  useEffect(() => {
    if (id && id !== key && useSelection.getState().people.has(key)) selectPeople([id]);
  }, [id, key]);
  if (!person) return <MissingCard isPending={isPending} error={error} />;
  return (
    <CardFrame key={person.id} title={person.label} menu={<PersonMenu person={person} />}>
      <Section>
        {person.urls[0] && (
          <Box pt={4}>
            <GreekAddress url={person.urls[0]} link />
          </Box>
        )}
        {(person.gone || !person.hasOwnPage) && (
          <Text inherit c="dimmed">
            {person.gone ? words.personGone : person.posts > 0 ? words.onlyPosts : words.onlyMentioned}
          </Text>
        )}
        <KeptPostsNote />
        {children}
        <Tags people={[person.id]} tags={person.tags} />
        <Notes person={person} />
      </Section>
      <Values person={person} />
      <Activity person={person.id} />
      <Contacts person={person} />
      {person.posts > 0 && <Posts of={{ person: person.id }} title={postWords.posts} atOnce={POSTS_AT_ONCE} />}
      {person.posts > 0 && <SearchTheirPosts id={person.id} label={person.label} />}
      <Coverage person={person} />
      <Accounts person={person} />
      {person.terms.length > 0 && (
        <Section title={words.terms}>
          <Group gap={4}>
            {person.terms.map((term) => (
              <Badge key={term}>{term}</Badge>
            ))}
          </Group>
        </Section>
      )}
      <Section>
        <Text fz="xs" c="dimmed">
          {words.firstSeen}: {format.dateTime(person.firstSeenAt)}
          <br />
          {words.lastSeen}: {format.dateTime(person.lastSeenAt)}
        </Text>
      </Section>
    </CardFrame>
  );
}
