import { Button, Group } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Merge, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PersonId } from '../../../core/model/graph/graph.ts';
import { queries } from '../../api/queries.ts';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { useDecide } from '../../shell/decide.ts';
import { useWords } from '../../words/words.ts';
import { clearSelection, selectPeople } from '../selection.ts';
import { Tags } from './annotations.tsx';
import classes from './cards.module.css';
import { CardFrame, PersonLink, Section } from './frame.tsx';
import { cardWords } from './words.ts';

/** No more can be merged at once than the card names. */
const NAMED = 20;

/** What can be done to several people at once. */
export function GroupCard({ people, children }: { people: PersonId[]; children?: ReactNode }) {
  const words = useWords(cardWords);
  const decide = useDecide();
  const named = people.slice(0, NAMED);
  const { data: rows = [], error } = useQuery(
    queries.people.named.queryOptions({ input: { people: named }, placeholderData: keepPreviousData }),
  );
  const merge = () =>
    decide({ kind: 'merge', accounts: people }, { onSuccess: () => selectPeople(people.slice(0, 1)) });
  return (
    <CardFrame title={words.selected(people.length)}>
      <Section>
        {children}
        <Tags people={people} tags={[...new Set(rows.flatMap(({ tags }) => tags))]} />
        <Group gap={6}>
          {people.length <= NAMED && (
            <Button size="xs" variant="default" leftSection={<Merge size={14} />} onClick={merge}>
              {words.mergeAll}
            </Button>
          )}
          <Button
            size="xs"
            variant="default"
            leftSection={<UserX size={14} />}
            onClick={() => decide({ kind: 'reject-person', accounts: people }, { onSuccess: clearSelection })}
          >
            {words.rejectAll}
          </Button>
        </Group>
      </Section>
      <Section>
        <ProblemAlert problem={error} />
        <ul className={classes.list}>
          {rows.map(({ id, label, site }) => (
            <Group component="li" key={id} justify="space-between" gap={4}>
              <PersonLink id={id} label={label} />
              <span className={classes.quiet}>{site}</span>
            </Group>
          ))}
        </ul>
        {people.length > NAMED && <span className={classes.quiet}>{words.andMore(people.length - NAMED)}</span>}
      </Section>
    </CardFrame>
  );
}
