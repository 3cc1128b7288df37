import { Text, Title } from '@mantine/core';
import { TALK_SIGNS, type TalkSign } from '../../../core/model/discussion.ts';
import type { Ruling, Weighing } from '../../../core/model/signs.ts';
import { weightiestOf } from '../../../core/words/signs.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { readableAddress } from '../../parts/readable-address.ts';
import { useFormat, useWords } from '../../words/words.ts';
import { talkSignWords } from './talk-sign-words.ts';
import { verdictWords } from './verdict-words.ts';
import classes from './why.module.css';

/** A sign that adds so much decides nearly alone, and fills its bar. */
const FULL_BAR_POINTS = 6;

interface SignsProps<Code extends string> {
  title: string;
  weighing: Weighing<Code>;
  names: Record<Code, string>;
}

function Saw({ saw }: { saw: string[] }) {
  if (saw.length === 0) return null;
  return (
    <Text span size="xs" c="dimmed" truncate className={classes.saw}>
      <Foreign>{saw.map((one) => (/^https?:/.test(one) ? readableAddress(one) : one)).join(', ')}</Foreign>
    </Text>
  );
}

/** The signs that a rule found. They have no points, only a side. */
export function RuledSigns({ title, ruling }: { title: string; ruling: Ruling<TalkSign> }) {
  const names = useWords(talkSignWords);
  return (
    <section>
      <Title order={3} size="h4" mb={4}>
        {title}
      </Title>
      <ul className={classes.signs}>
        {ruling.signs.map(({ code, saw }) => (
          <li key={code} className={classes.sign} data-against={TALK_SIGNS[code] < 0 || undefined}>
            <span>{names[code]}</span>
            <span />
            <span className={classes.points}>{TALK_SIGNS[code] < 0 ? '−' : '+'}</span>
            <Saw saw={saw} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The signs for and against one verdict, the weightiest first. */
export function Signs<Code extends string>({ title, weighing, names }: SignsProps<Code>) {
  const words = useWords(verdictWords);
  const format = useFormat();
  const signs = weightiestOf(weighing);
  const tenths = (points: number) => format.number(Math.round(10 * Math.abs(points)) / 10);
  const signed = (points: number) => (points < 0 ? '−' : '+') + tenths(points);
  const total = signs.reduce((sum, { points }) => sum + points, 0);
  return (
    <section>
      <Title order={3} size="h4" mb={4}>
        {title}
      </Title>
      <ul className={classes.signs}>
        {signs.map(({ code, points, saw }) => (
          <li key={code} className={classes.sign} data-against={points < 0 || undefined}>
            <span>{names[code]}</span>
            <span
              className={classes.bar}
              style={{ width: `${100 * Math.min(1, Math.abs(points) / FULL_BAR_POINTS)}%` }}
            />
            <span className={classes.points}>{signed(points)}</span>
            <Saw saw={saw} />
          </li>
        ))}
      </ul>
      <Text size="xs" c="dimmed" mt={4}>
        {signs.length === 0 ? words.noSigns : words.total(signed(total), signed(-weighing.bias))}
      </Text>
    </section>
  );
}
