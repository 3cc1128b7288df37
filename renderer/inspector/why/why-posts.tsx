import { Stack, Text, Title } from '@mantine/core';
import { MessagesSquare } from 'lucide-react';
import type { Weighing } from '../../../core/model/signs.ts';
import { useFormat, useWords } from '../../words/words.ts';
import { postWords } from '../panels/post-words.ts';
import { inspectorWords } from '../words.ts';
import { mailSignWords } from './mail-sign-words.ts';
import { postSignWords } from './post-sign-words.ts';
import { Signs } from './signs.tsx';
import classes from './why.module.css';

/** The verdict on a page's posts, and the signs behind it. */
export function WhyPosts({ weighing }: { weighing: Weighing<string> | null }) {
  const words = useWords(postWords);
  const { confidence } = useWords(inspectorWords);
  const names = { ...useWords(postSignWords), ...useWords(mailSignWords) };
  const format = useFormat();
  return (
    <Stack gap="md" p="sm">
      <section className={classes.verdict}>
        <Title order={3} size="h2" className={classes.headline}>
          <MessagesSquare size={18} />
          {words.verdict}
        </Title>
        <Text size="sm">
          {words.consequence} {weighing && confidence(format.confidence(weighing.probability))}
        </Text>
      </section>
      {weighing && <Signs<string> title={words.signs} weighing={weighing} names={names} />}
    </Stack>
  );
}
