import { Stack, Text, Title } from '@mantine/core';
import { Code, Eye, List, Users, Waypoints } from 'lucide-react';
import type { Examination } from '../../../core/inspect/examine.ts';
import type { Explanation } from '../../../core/model/explanation.ts';
import { lookUp, useFormat, useWords } from '../../words/words.ts';
import { nameAt } from '../facts.ts';
import { pointingAt } from '../state.ts';
import { holdsPeople, type MappedTable } from '../tables.ts';
import { Corrections } from './corrections.tsx';
import { ruleWords } from './rule-words.ts';
import { type Rule, Rules } from './rules.tsx';
import { verdictWords } from './verdict-words.ts';
import classes from './why.module.css';

interface WhyProps {
  examination: Examination;
  explanation: Explanation;
  mapped: MappedTable | undefined;
}

const ICONS = { contacts: Waypoints, directory: Users, bystanders: Eye, 'not-people': List };

const isAboutOwner = ({ code }: Rule) => code === 'main-list' || code === 'not-bystanders' || code === 'has-owner';
const isMust = (rule: Rule) => rule.points === null && !isAboutOwner(rule);

function Reason({ place, children }: { place: number | null; children: string }) {
  return <li {...pointingAt(place === null ? null : { place, from: 'panel' })}>{children}</li>;
}

function DeclaredCard() {
  const words = useWords(verdictWords).declared;
  return (
    <section className={classes.verdict}>
      <Title order={3} size="h2" className={classes.headline}>
        <Code size={18} />
        {words.title}
      </Title>
      <Text size="sm">{words.consequence}</Text>
    </section>
  );
}

function VerdictCard({ examination, explanation, mapped: { table } }: WhyProps & { mapped: MappedTable }) {
  const words = useWords(verdictWords);
  const format = useFormat();
  const { outcome, relation, confidence, rules } = table.verdict;
  const owner = outcome === 'contacts' ? explanation.owner : null;
  const ownerName = nameAt(examination, examination.owner);
  const failures = rules.flatMap(({ code, passed }) => (!passed && lookUp(words.failures, code)) || []);
  const Icon = ICONS[outcome];
  return (
    <section className={classes.verdict}>
      <Title order={3} size="h2" className={classes.headline}>
        <Icon size={18} />
        {owner && relation ? words.contacts(relation.relation, ownerName) : words.outcomes[outcome]}
      </Title>
      <Text size="sm">{words.consequences[outcome]}</Text>
      <ul className={classes.reasons}>
        {relation && <Reason place={relation.place}>{words.relationFrom(relation.source, relation.saw)}</Reason>}
        {owner && <Reason place={owner.place}>{words.ownerFrom(owner.source, ownerName)}</Reason>}
        {holdsPeople(table) && <li>{words.confidence(format.percent(confidence))}</li>}
        {outcome === 'not-people' && failures.map((failure) => <li key={failure}>{failure}</li>)}
      </ul>
      <Corrections explanation={explanation} table={table} />
    </section>
  );
}

/** The verdict on a table in plain words, and every rule behind it. */
export function Why({ mapped, ...page }: WhyProps) {
  const words = useWords(ruleWords);
  const rules = mapped?.table.verdict.rules ?? [];
  return (
    <Stack gap="md" p="sm">
      {mapped?.isDeclared && <DeclaredCard />}
      {mapped && <VerdictCard {...page} mapped={mapped} />}
      <Rules title={words.musts} rules={rules.filter(isMust)} />
      <Rules title={words.signs} rules={rules.filter(({ points }) => points !== null)} />
      <Rules title={words.whose} rules={rules.filter(isAboutOwner)} />
      <Rules title={words.profile} rules={page.explanation.profileRules} />
    </Stack>
  );
}
