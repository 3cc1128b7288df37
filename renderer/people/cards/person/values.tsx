import { Text } from '@mantine/core';
import { Fragment } from 'react';
import { ExternalLink } from '../../../parts/external-link.tsx';
import { Foreign } from '../../../parts/foreign.tsx';
import { GreekAddress } from '../../../parts/greek-address.tsx';
import { useVocabulary } from '../../../words/vocabulary.ts';
import { useWords } from '../../../words/words.ts';
import type { PersonData } from '../card-data.ts';
import classes from '../cards.module.css';
import { Section } from '../frame.tsx';
import { Sources } from '../sources.tsx';
import { cardWords } from '../words.ts';

export function Value({ name, value }: { name: string; value: string }) {
  const { openPicture } = useWords(cardWords);
  if (!/^https?:\/\/\S+$/.test(value)) return <Foreign>{value}</Foreign>;
  return name === 'photo' ? <ExternalLink href={value}>{openPicture}</ExternalLink> : <GreekAddress url={value} link />;
}

export function Values({ person: { values, valueCount } }: { person: PersonData }) {
  const words = useWords(cardWords);
  const vocabulary = useVocabulary();
  if (valueCount === 0) return null;
  const names = [...new Set(values.map(({ name }) => name))];
  return (
    <Section title={words.details}>
      <dl className={classes.pairs}>
        {names.map((name) => (
          <Fragment key={name}>
            <dt>
              <Foreign>{vocabulary.attribute(name)}</Foreign>
            </dt>
            {values
              .filter((one) => one.name === name)
              .map(({ value, gone, sightings, sightingCount }) => (
                <dd key={value} style={{ gridColumn: 2 }}>
                  <Value name={name} value={value} />
                  {gone && <Text span inherit c="dimmed">{` (${words.gone})`}</Text>}
                  <Sources sightings={sightings} count={sightingCount} seek={[value]} />
                </dd>
              ))}
          </Fragment>
        ))}
      </dl>
      {valueCount > values.length && <span className={classes.quiet}>{words.andMore(valueCount - values.length)}</span>}
    </Section>
  );
}
