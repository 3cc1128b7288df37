import { Text } from '@mantine/core';
import { Fragment } from 'react';
import { reasonWords } from '../../../../core/words/reasons.ts';
import { readableAddress } from '../../../parts/readable-address.ts';
import { useVocabulary } from '../../../words/vocabulary.ts';
import { useWords } from '../../../words/words.ts';
import type { PersonData } from '../card-data.ts';
import classes from '../cards.module.css';
import { Section } from '../frame.tsx';
import { cardWords } from '../words.ts';

export function Coverage({ person: { coverage, accountCount } }: { person: PersonData }) {
  const words = useWords(cardWords);
  const sentences = useWords(reasonWords).coverage;
  const vocabulary = useVocabulary();
  if (coverage.length === 0) return null;
  return (
    <Section title={words.coverage}>
      <dl className={classes.pairs}>
        {coverage.map((list) => (
          <Fragment key={`${list.account} ${list.relation}`}>
            <dt>{vocabulary.relation(list.relation)}</dt>
            <dd>
              <Text inherit c={list.state === 'complete' ? undefined : 'var(--parea-warning)'}>
                {sentences[list.state](list)}
              </Text>
              {accountCount > 1 && (
                <span className={classes.quiet}>{readableAddress(list.account).replace(/\/.*/s, '')}</span>
              )}
            </dd>
          </Fragment>
        ))}
      </dl>
    </Section>
  );
}
