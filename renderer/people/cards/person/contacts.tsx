import { Button, Group, SegmentedControl, Text, UnstyledButton } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { PersonTie } from '../../../../core/model/graph/graph.ts';
import { MAX_ROWS_AT_ONCE } from '../../../../core/model/graph/listing.ts';
import { isTalkKind, TALK_KINDS } from '../../../../core/model/pages/discussion.ts';
import { talkWords } from '../../../../core/words/talk.ts';
import { queries } from '../../../api/queries.ts';
import { Foreign } from '../../../parts/foreign.tsx';
import { ProblemAlert } from '../../../parts/problem-alert.tsx';
import { useVocabulary } from '../../../words/vocabulary.ts';
import { useWords } from '../../../words/words.ts';
import { selectTie, useFilter } from '../../selection.ts';
import type { PersonData } from '../card-data.ts';
import classes from '../cards.module.css';
import { PersonLink, Section } from '../frame.tsx';
import { Source } from '../sources.tsx';
import { cardWords } from '../words.ts';

const SHOWN_AT_FIRST = 8;
const GROWTH = 5;

/** All on one line, each with its weight. */
function TalkTies({ ties, direction }: { ties: PersonTie[]; direction: 'in' | 'out' }) {
  const words = useWords(cardWords);
  const talk = useWords(talkWords);
  return (
    <div className={classes.talkTies}>
      {TALK_KINDS.map((kind) => {
        const tie = ties.find((one) => one.kind === kind);
        return (
          tie && (
            <UnstyledButton
              key={kind}
              className={classes.quiet}
              title={talk[kind].meaning}
              onClick={() => selectTie(tie)}
            >
              {talk[kind].count(tie.weight, direction) + (tie.gone ? ` (${words.gone})` : '')}
            </UnstyledButton>
          )
        );
      })}
    </div>
  );
}

export function Contacts({ person }: { person: PersonData }) {
  const words = useWords(cardWords);
  const vocabulary = useVocabulary();
  const [direction, setDirection] = useState<'in' | 'out'>(
    person.contactsOut === 0 && person.contactsIn > 0 ? 'in' : 'out',
  );
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const { data, error } = useQuery(
    queries.people.contacts.queryOptions({
      input: { person: person.id, direction, limit, filter: useFilter() },
      placeholderData: keepPreviousData,
    }),
  );
  const unshown = data ? data.count - data.contacts.length : 0;
  return (
    <Section title={words.contacts}>
      <SegmentedControl<'in' | 'out'>
        size="xs"
        aria-label={words.contacts}
        value={direction}
        onChange={setDirection}
        data={[
          { value: 'out', label: words.contactsOut((data ?? person).contactsOut) },
          { value: 'in', label: words.contactsIn((data ?? person).contactsIn) },
        ]}
      />
      <ProblemAlert problem={error} />
      <Text fz="xs" c="dimmed">
        {(data?.count === 0 ? words.noContacts : words.contactsMeaning)[direction]}
      </Text>
      <ul className={classes.list}>
        {data?.contacts.map((contact) => (
          <li key={contact.id}>
            <PersonLink id={contact.id} label={contact.label} />
            <TalkTies ties={contact.ties} direction={direction} />
            {contact.ties
              .filter(({ kind }) => !isTalkKind(kind))
              .map((tie) => (
                <Group key={tie.kind} gap={8} wrap="nowrap" justify="space-between">
                  <UnstyledButton
                    className={classes.quiet}
                    flex="none"
                    maw="60%"
                    title={words.openTie}
                    onClick={() => selectTie(tie)}
                  >
                    <Foreign>{vocabulary.tieKind(tie.kind) + (tie.gone ? ` (${words.gone})` : '')}</Foreign>
                  </UnstyledButton>
                  <Group miw={0}>
                    {tie.sighting ? (
                      <Source sighting={tie.sighting} seek={[...contact.seek, ...person.urls]} />
                    ) : (
                      tie.byHand && <span className={classes.quiet}>{words.addedByHand}</span>
                    )}
                  </Group>
                </Group>
              ))}
          </li>
        ))}
      </ul>
      {unshown > 0 && limit < MAX_ROWS_AT_ONCE && (
        <Button size="compact-xs" variant="subtle" onClick={() => setLimit(Math.min(MAX_ROWS_AT_ONCE, limit * GROWTH))}>
          {words.showMore(unshown)}
        </Button>
      )}
      {unshown > 0 && limit === MAX_ROWS_AT_ONCE && <span className={classes.quiet}>{words.andMore(unshown)}</span>}
    </Section>
  );
}
