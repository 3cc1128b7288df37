import { Stack, Text, Title } from '@mantine/core';
import { Code, Eye, List, Users, Waypoints } from 'lucide-react';
import type { Examination } from '../../../core/inspect/examine.ts';
import type { Explanation } from '../../../core/model/pages/explanation.ts';
import { listSignWords, profileSignWords } from '../../../core/words/signs.ts';
import { useFormat, useWords } from '../../words/words.ts';
import { nameAt } from '../facts.ts';
import { pointingAt } from '../state.ts';
import type { MappedTable } from '../tables.ts';
import { Corrections } from './corrections.tsx';
import { Signs } from './signs.tsx';
import { verdictWords } from './verdict-words.ts';
import classes from './why.module.css';

interface WhyProps {
  examination: Examination;
  explanation: Explanation;
  mapped: MappedTable | undefined;
}

const ICONS = { contacts: Waypoints, directory: Users, bystanders: Eye, 'not-people': List };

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
  const { outcome, relation, weighing, corrections } = table.verdict;
  const owner = outcome === 'contacts' ? explanation.owner : null;
  const ownerName = nameAt(examination, examination.owner);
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
        {corrections.length === 0 && (
          <li>{words.likelihood(format.percent(Math.min(0.99, Math.max(0.01, weighing.probability))))}</li>
        )}
      </ul>
      <Corrections explanation={explanation} table={table} />
    </section>
  );
}

/** The verdict on a table in plain words, and the signs behind it. */
export function Why({ mapped, ...page }: WhyProps) {
  const words = useWords(verdictWords);
  const [listSigns, profileSigns] = [useWords(listSignWords), useWords(profileSignWords)];
  const { profile, owner } = page.explanation;
  return (
    <Stack gap="md" p="sm">
      {mapped?.isDeclared && <DeclaredCard />}
      {mapped && <VerdictCard {...page} mapped={mapped} />}
      {mapped && <Signs title={words.arePeople} weighing={mapped.table.verdict.weighing} names={listSigns} />}
      {profile && owner?.source !== 'model' && (
        <Signs title={words.isProfile} weighing={profile} names={profileSigns} />
      )}
    </Stack>
  );
}
