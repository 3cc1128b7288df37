import { Button, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { FileSearch, Unlink2 } from 'lucide-react';
import type { TieEnds } from '../../../../core/model/graph/graph.ts';
import { isTalkKind } from '../../../../core/model/pages/discussion.ts';
import type { Sighting } from '../../../../core/network/evidence/sightings.ts';
import { talkWords } from '../../../../core/words/talk.ts';
import { queries } from '../../../api/queries.ts';
import { Foreign } from '../../../parts/foreign.tsx';
import { GreekAddress } from '../../../parts/greek-address.tsx';
import { useDecide } from '../../../shell/decide.ts';
import { useVocabulary } from '../../../words/vocabulary.ts';
import { useFormat, useWords } from '../../../words/words.ts';
import { clearSelection, selectTie, useFilter } from '../../selection.ts';
import classes from '../cards.module.css';
import { CardFrame, PersonLink, Section } from '../frame.tsx';
import { KeptPostsNote } from '../kept-posts-note.tsx';
import { MissingCard } from '../missing-card.tsx';
import { openSighting } from '../sources.tsx';
import { cardWords } from '../words.ts';
import { Exchange } from './exchange.tsx';
import { ListedFacts, TalkFacts } from './tie-facts.tsx';

function Evidence({ sighting, seek }: { sighting: Sighting; seek: string[] }) {
  const words = useWords(cardWords);
  const vocabulary = useVocabulary();
  const { url, method, lastSeenAt, outdated, imported, stored } = sighting;
  const notes = [
    method && vocabulary.method(method),
    useFormat().dateTime(lastSeenAt),
    outdated && words.olderVersion,
    imported && words.imported,
  ];
  return (
    <Stack component="li" gap={4} align="flex-start">
      <div>
        <GreekAddress url={url} link />
      </div>
      <span className={classes.quiet}>{notes.filter(Boolean).join(' · ')}</span>
      {stored ? (
        <Button
          size="compact-sm"
          variant="default"
          leftSection={<FileSearch size={14} />}
          onClick={() => openSighting(sighting, seek)}
        >
          {words.openEvidence}
        </Button>
      ) : (
        <Text fz="xs" c="var(--parea-warning)">
          {words.noCopyHint}
        </Text>
      )}
    </Stack>
  );
}

/** Fills its parent's height. */
export function TieCard({ tie: ends }: { tie: TieEnds }) {
  const words = useWords(cardWords);
  const talk = useWords(talkWords);
  const vocabulary = useVocabulary();
  const decide = useDecide();
  const input = { from: ends.from, to: ends.to, kind: ends.kind };
  const { data, isPending, error } = useQuery(
    queries.people.tie.queryOptions({ input: { ...input, filter: useFilter() }, placeholderData: keepPreviousData }),
  );
  if (!data) return <MissingCard isPending={isPending} error={error} />;
  const { tie, weightInAll, from, to, sightings, sightingCount, others } = data;
  const talkKind = isTalkKind(tie.kind) && tie.methods.length > 0 ? tie.kind : null;
  const hasTalk = [tie, ...others].some(({ kind, methods }) => isTalkKind(kind) && methods.length > 0);
  return (
    <CardFrame title={words.tieTitle(vocabulary.tieKind(tie.kind))}>
      <Section>
        {talkKind && (
          <Text inherit>
            <Foreign>{talk[talkKind].sentence(from.label, to.label)}</Foreign>
          </Text>
        )}
        <dl className={classes.pairs}>
          <dt>{words.from}</dt>
          <dd>
            <PersonLink id={from.id} label={from.label} />
          </dd>
          <dt>{words.to}</dt>
          <dd>
            <PersonLink id={to.id} label={to.label} />
          </dd>
          {talkKind ? <TalkFacts tie={tie} weightInAll={weightInAll} /> : <ListedFacts tie={tie} />}
        </dl>
        {hasTalk && <KeptPostsNote />}
        {tie.gone && (
          <Text inherit c="var(--parea-warning)">
            {words.tieGone}
          </Text>
        )}
        <Group>
          <Button
            size="xs"
            variant="default"
            leftSection={<Unlink2 size={14} />}
            onClick={() => decide({ kind: 'reject-tie', tie: input }, { onSuccess: clearSelection })}
          >
            {words.rejectTie}
          </Button>
        </Group>
      </Section>
      {hasTalk && <Exchange tie={input} hasOwnPosts={talkKind !== null} />}
      {sightingCount > 0 && (
        <Section title={words.evidence}>
          <ul className={classes.list} style={{ gap: 14 }}>
            {sightings.map((sighting) => (
              <Evidence
                key={`${sighting.versionId} ${sighting.place} ${sighting.rule}`}
                sighting={sighting}
                seek={[...to.seek, ...from.seek]}
              />
            ))}
          </ul>
          {sightingCount > sightings.length && (
            <span className={classes.quiet}>{words.andMore(sightingCount - sightings.length)}</span>
          )}
        </Section>
      )}
      {others.length > 0 && (
        <Section title={words.otherTies}>
          {others.map((other) => (
            <UnstyledButton
              key={`${other.from} ${other.kind}`}
              className={classes.name}
              onClick={() => selectTie(other)}
            >
              <Foreign>{(other.from === from.id ? from : to).label}</Foreign> →{' '}
              <Foreign>
                {isTalkKind(other.kind) ? talk[other.kind].count(other.weight, 'out') : vocabulary.tieKind(other.kind)}
              </Foreign>
              {other.gone && ` (${words.gone})`}
            </UnstyledButton>
          ))}
        </Section>
      )}
    </CardFrame>
  );
}
