import { Text, Title } from '@mantine/core';
import { Check, Minus, TriangleAlert, X } from 'lucide-react';
import type { RuleResult } from '../../../core/model/explanation.ts';
import { Foreign } from '../../parts/foreign.tsx';
import { readableAddress } from '../../parts/readable-address.ts';
import { useFormat, useWords } from '../../words/words.ts';
import { type RuleCode, ruleWords } from './rule-words.ts';
import classes from './why.module.css';

export type Rule = RuleResult<RuleCode>;

/** What each rule's value counts, where it is not a share of the records. */
const UNITS: Partial<Record<RuleCode, 'letters' | 'points' | 'count' | 'yes-or-no'>> = {
  'short-names': 'letters',
  'short-texts': 'letters',
  'enough-signs': 'points',
  'person-columns': 'count',
  'profile-labels': 'count',
  'same-person': 'count',
  'not-a-menu': 'yes-or-no',
  'relation-word': 'yes-or-no',
  'not-bystanders': 'yes-or-no',
  'has-owner': 'yes-or-no',
  'profile-address': 'yes-or-no',
  'profile-title': 'yes-or-no',
  'contact-box': 'yes-or-no',
  'thing-address': 'yes-or-no',
};

function Measure({ code, value, threshold, bound }: Rule) {
  const words = useWords(ruleWords);
  const format = useFormat();
  const unit = UNITS[code];
  if (unit === 'yes-or-no') return null;
  const plain = unit ? format.number : format.percent;
  const full = unit === 'letters' || unit === 'points' ? words[unit] : plain;
  return (
    <span className={classes.measure}>
      <b>{full(value)}</b> · {words[bound === 'at-least' ? 'atLeast' : 'atMost'](plain(threshold))}
    </span>
  );
}

function RuleRow(rule: Rule) {
  const words = useWords(ruleWords);
  const format = useFormat();
  const { code, passed, points, saw } = rule;
  const isSign = points !== null;
  const isAgainst = isSign ? passed && points < 0 : !passed;
  const Icon = isSign ? (passed ? (isAgainst ? TriangleAlert : Check) : Minus) : passed ? Check : X;
  const state = isSign ? (passed ? words.seen : words.notSeen) : passed ? words.passed : words.failed;
  // This rule reports a word of Parea's own, and none of the page's.
  const examples = code === 'not-a-menu' || !(isSign ? passed : !passed) ? [] : saw;
  return (
    <li className={classes.rule} data-against={isAgainst || undefined} data-absent={(isSign && !passed) || undefined}>
      <Icon size={14} role="img" aria-hidden={false} aria-label={state} />
      <span>
        {words.rules[code]}
        {isSign && passed && (
          <span className={classes.points}>{(points > 0 ? '+' : '−') + format.number(Math.abs(points))}</span>
        )}
      </span>
      <Measure {...rule} />
      {examples.length > 0 && (
        <Text span size="xs" c="dimmed" truncate className={classes.saw}>
          <Foreign>{examples.map((one) => (/^https?:/.test(one) ? readableAddress(one) : one)).join(', ')}</Foreign>
        </Text>
      )}
    </li>
  );
}

/** Some rules under a heading, with the signs that were not seen last. */
export function Rules({ title, rules }: { title: string; rules: Rule[] }) {
  const rank = ({ points, passed }: Rule) => Number(points !== null && !passed);
  if (rules.length === 0) return null;
  return (
    <section>
      <Title order={3} size="h4" mb={4}>
        {title}
      </Title>
      <ul className={classes.rules}>
        {rules
          .toSorted((one, other) => rank(one) - rank(other))
          .map((rule) => (
            <RuleRow key={rule.code} {...rule} />
          ))}
      </ul>
    </section>
  );
}
