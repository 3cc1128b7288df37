import { Button, Group, Text } from '@mantine/core';
import { Split } from 'lucide-react';
import { useState } from 'react';
import { reasonWords } from '../../../../core/words/reasons.ts';
import { GreekAddress } from '../../../parts/greek-address.tsx';
import { IconButton } from '../../../parts/icon-button.tsx';
import { useDecide } from '../../../shell/decide.ts';
import { useWords } from '../../../words/words.ts';
import type { PersonData } from '../card-data.ts';
import classes from '../cards.module.css';
import { Section } from '../frame.tsx';
import { Sources } from '../sources.tsx';
import { cardWords } from '../words.ts';

const SHOWN_AT_FIRST = 4;

/** Mentions are left out where they can be, so that each follows the account that its evidence points at. */
function stayingKeys({ accounts }: PersonData, leaving: string): string[] {
  const others = accounts.filter(({ key }) => key !== leaving);
  const withPages = others.filter(({ hasOwnPage }) => hasOwnPage);
  return (withPages.length > 0 ? withPages : others).map(({ key }) => key);
}

export function Accounts({ person }: { person: PersonData }) {
  const words = useWords(cardWords);
  const reasons = useWords(reasonWords).joins;
  const decide = useDecide();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? person.accounts : person.accounts.slice(0, SHOWN_AT_FIRST);
  const unshown = person.accountCount - shown.length;
  return (
    <Section title={words.accounts}>
      <ul className={classes.list}>
        {shown.map(({ key, url, gone, sighting, join }) => (
          <Group component="li" key={key} gap={4} wrap="nowrap" align="flex-start">
            <div style={{ flex: 1, minWidth: 0 }}>
              {url ? <GreekAddress url={url} link /> : words.noAddress}
              {gone && <Text span inherit c="dimmed">{` (${words.gone})`}</Text>}
              {join && <Text fz="xs">{reasons[join.reason]}</Text>}
              <Sources
                sightings={join?.sightings.length ? join.sightings : sighting ? [sighting] : []}
                seek={[key, ...person.urls, person.label]}
              />
            </div>
            {person.accountCount > 1 && (
              <IconButton
                icon={Split}
                data-once
                label={words.split}
                onClick={() => decide({ kind: 'split', accounts: [key], from: stayingKeys(person, key) })}
              />
            )}
          </Group>
        ))}
      </ul>
      {unshown > 0 && !showsAll && (
        <Button size="compact-xs" variant="subtle" onClick={() => setShowsAll(true)}>
          {words.showMore(unshown)}
        </Button>
      )}
      {unshown > 0 && showsAll && <span className={classes.quiet}>{words.andMore(unshown)}</span>}
    </Section>
  );
}
