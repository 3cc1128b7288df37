import { Stack, Text, Title } from '@mantine/core';
import { MessagesSquare } from 'lucide-react';
import type { Examination } from '../../../core/inspect/examine.ts';
import { confidenceWords } from '../../../core/words/confidence.ts';
import { useWords } from '../../words/words.ts';
import { postWords } from '../panels/post-words.ts';
import type { MappedTalk } from '../talk.ts';
import { postSignWords } from './post-sign-words.ts';
import { RuledSigns, Signs } from './signs.tsx';
import classes from './why.module.css';
import { WhyAuthors } from './why-authors.tsx';

/** The verdict on a page's posts, and the signs behind it. */
export function WhyPosts({ examination, talk }: { examination: Examination; talk: MappedTalk }) {
  const { explanation, discussions } = examination;
  const words = useWords(postWords);
  const sureness = useWords(confidenceWords);
  const names = useWords(postSignWords);
  const verdict = explanation?.talk;
  const [first] = discussions.flatMap(({ posts }) => posts);
  return (
    <Stack gap="md" p="sm">
      <section className={classes.verdict}>
        <Title order={3} size="h2" className={classes.headline}>
          <MessagesSquare size={18} />
          {words.verdict}
          {first && `, ${sureness.of(first.evidence.confidence)}`}
        </Title>
        <Text size="sm">{words.consequence}</Text>
      </section>
      {explanation?.authorship && <WhyAuthors authorship={explanation.authorship} talk={talk} />}
      {verdict &&
        ('bias' in verdict ? (
          <Signs<string> title={words.signs} weighing={verdict} names={names} />
        ) : (
          <RuledSigns title={words.signs} ruling={verdict} />
        ))}
    </Stack>
  );
}
