import { Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { TALK_SIGNS, type TalkSign } from '../../../core/model/pages/discussion.ts';
import type { Ruling, Weighing } from '../../../core/model/pages/signs.ts';
import { weightiestOf } from '../../../core/words/signs.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { readableAddress } from '../../parts/readable-address.ts';
import { defineWords, useWords } from '../../words/words.ts';
import { talkSignWords } from './talk-sign-words.ts';
import { verdictWords } from './verdict-words.ts';
import classes from './why.module.css';

type Strength = 'weak' | 'plain' | 'strong';

/** From what a sign adds to the log odds: a strong one makes the verdict twenty times likelier. */
function strengthOf(points: number): Strength {
  if (Math.abs(points) >= 3) return 'strong';
  return Math.abs(points) >= 1 ? 'plain' : 'weak';
}

const strengthWords = defineWords({
  en: {
    sideOf: (isFor: boolean, strength: Strength) =>
      ({ weak: 'a little ', plain: '', strong: 'strongly ' })[strength] + (isFor ? 'for' : 'against'),
  },
  el: {
    sideOf: (isFor, strength) => ({ weak: 'λίγο ', plain: '', strong: 'πολύ ' })[strength] + (isFor ? 'υπέρ' : 'κατά'),
  },
});

interface SignsProps<Code extends string> {
  title: string;
  weighing: Pick<Weighing<Code>, 'signs'>;
  names: Record<Code, string>;
  children?: ReactNode;
}

function Saw({ saw }: { saw: string[] }) {
  if (saw.length === 0) return null;
  return (
    <Text span size="xs" c="dimmed" truncate className={classes.saw}>
      <Foreign>{saw.map((one) => (/^https?:/.test(one) ? readableAddress(one) : one)).join(', ')}</Foreign>
    </Text>
  );
}

interface SignListProps {
  title: string;
  signs: { code: string; name: string; points: number; strength: Strength; saw: string[] }[];
  children?: ReactNode;
}

function SignList({ title, signs, children }: SignListProps) {
  const { sideOf } = useWords(strengthWords);
  return (
    <section>
      <Title order={3} size="h4" mb={4}>
        {title}
      </Title>
      <ul className={classes.signs}>
        {signs.map(({ code, name, points, strength, saw }) => (
          <li key={code} className={classes.sign} data-against={points < 0 || undefined}>
            <span>{name}</span>
            <span className={classes.points}>{sideOf(points > 0, strength)}</span>
            <Saw saw={saw} />
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}

/** The signs that a rule found. They have no points, only a side. */
export function RuledSigns({ title, ruling }: { title: string; ruling: Ruling<TalkSign> }) {
  const names = useWords(talkSignWords);
  const signs = ruling.signs.map((sign) => ({
    ...sign,
    name: names[sign.code],
    points: TALK_SIGNS[sign.code],
    strength: 'plain' as const,
  }));
  return <SignList title={title} signs={signs} />;
}

/** The signs for and against one verdict, the weightiest first. */
export function Signs<Code extends string>({ title, weighing, names, children }: SignsProps<Code>) {
  const words = useWords(verdictWords);
  const signs = weightiestOf(weighing).map((sign) => ({
    ...sign,
    name: names[sign.code],
    strength: strengthOf(sign.points),
  }));
  return (
    <SignList title={title} signs={signs}>
      {signs.length === 0 && (
        <Text size="xs" c="dimmed">
          {words.noSigns}
        </Text>
      )}
      {children}
    </SignList>
  );
}
