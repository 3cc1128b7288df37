import { Stack, Text, Title } from '@mantine/core';
import { MessagesSquare } from 'lucide-react';
import type { Explanation } from '../../../core/model/explanation.ts';
import { useFormat, useWords } from '../../words/words.ts';
import { postWords } from '../panels/post-words.ts';
import { inspectorWords } from '../words.ts';
import { postSignWords } from './post-sign-words.ts';
import { RuledSigns, Signs } from './signs.tsx';
import classes from './why.module.css';

/** The verdict on a page's posts, and the signs behind it. */
export function WhyPosts({ verdict }: { verdict: Explanation['talk'] }) {
  const words = useWords(postWords);
  const { confidence } = useWords(inspectorWords);
  const names = useWords(postSignWords);
  const format = useFormat();
  return (
    <Stack gap="md" p="sm">
      <section className={classes.verdict}>
        <Title order={3} size="h2" className={classes.headline}>
          <MessagesSquare size={18} />
          {words.verdict}
        </Title>
        <Text size="sm">
          {words.consequence}{' '}
          {verdict && confidence(format.confidence('bias' in verdict ? verdict.probability : verdict.confidence))}
        </Text>
      </section>
      {verdict &&
        ('bias' in verdict ? (
          <Signs<string> title={words.signs} weighing={verdict} names={names} />
        ) : (
          <RuledSigns title={words.signs} ruling={verdict} />
        ))}
    </Stack>
  );
}
