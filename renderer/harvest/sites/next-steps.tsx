import { Button, type ButtonProps, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import type { HarvestStatus } from '../../../core/model/harvest/harvest.ts';
import { mayBeArchived, type Shortfall, type SiteCause } from '../../../core/model/harvest/shortfall.ts';
import { runCommand } from '../../api/commands.ts';
import { queries } from '../../api/queries.ts';
import { ChooseEncoding } from '../../encoding/choose-encoding.tsx';
import { useCanVisit } from '../../parts/external-link.tsx';
import { goTo } from '../../shell/navigation.ts';
import { commonWords } from '../../words/common.ts';
import { useWords } from '../../words/words.ts';
import { ArchiveOffer } from '../archive/archive-offer.tsx';
import { archiveWords } from '../archive/words.ts';
import { checkWords } from '../progress/check-words.ts';
import type { SectionId } from '../settings/section.ts';
import { siteWords } from './words.ts';

export interface StepProps {
  site: string;
  shortfall: Shortfall;
  status: HarvestStatus;
  openSettings(section: SectionId): void;
}

const STEP_BUTTON = { size: 'compact-xs', variant: 'default' } as const satisfies ButtonProps;

function Resume({ label }: { label: string }) {
  const { mutate } = useMutation(queries.harvest.resume.mutationOptions());
  return (
    <Button {...STEP_BUTTON} onClick={() => mutate(undefined)}>
      {label}
    </Button>
  );
}

function TryAgain() {
  return <Resume label={useWords(commonWords).tryAgain} />;
}

function CheckAgain() {
  const { mutate } = useMutation(queries.harvest.refresh.mutationOptions());
  return (
    <Button {...STEP_BUTTON} onClick={() => mutate({})}>
      {useWords(checkWords).again}
    </Button>
  );
}

function ChangeLimits({ openSettings }: StepProps) {
  return (
    <Button {...STEP_BUTTON} onClick={() => openSettings('limits')}>
      {useWords(siteWords).steps.limits}
    </Button>
  );
}

function ReadTheRest(props: StepProps) {
  const { readRest } = useWords(siteWords).steps;
  return props.status.cause === 'page-limit' ? <ChangeLimits {...props} /> : <Resume label={readRest} />;
}

function Visit({ shortfall }: StepProps) {
  const { visit } = useWords(siteWords).steps;
  if (!useCanVisit(shortfall.url)) return null;
  return (
    <Button {...STEP_BUTTON} component="a" href={shortfall.url} target="_blank" rel="noreferrer">
      {visit}
    </Button>
  );
}

function ArchiveSettings({ openSettings }: StepProps) {
  return (
    <Button {...STEP_BUTTON} onClick={() => openSettings('archive')}>
      {useWords(archiveWords).settings}
    </Button>
  );
}

function ChangeReach({ openSettings }: StepProps) {
  return (
    <Button {...STEP_BUTTON} onClick={() => openSettings('reach')}>
      {useWords(siteWords).steps.allowPrivate}
    </Button>
  );
}

function AllowOrVisit(props: StepProps) {
  if (props.shortfall.reason === 'not-archived') return <ArchiveSettings {...props} />;
  return props.shortfall.reason === 'private-address' ? <ChangeReach {...props} /> : <Visit {...props} />;
}

function Import() {
  return (
    <Button {...STEP_BUTTON} onClick={() => runCommand('import')}>
      {useWords(siteWords).steps.importSaved}
    </Button>
  );
}

function Inspect({ shortfall: { url } }: StepProps) {
  const inspect = () => goTo('inspector', { kind: 'address', url });
  return (
    <Button {...STEP_BUTTON} onClick={inspect}>
      {useWords(siteWords).steps.inspect}
    </Button>
  );
}

function Encoding({ site }: StepProps) {
  return <ChooseEncoding {...STEP_BUTTON} site={site} />;
}

/** The likeliest first. */
const STEPS: Record<SiteCause, ComponentType<StepProps>[]> = {
  'archive-down': [TryAgain, ArchiveSettings],
  unchecked: [CheckAgain, Visit],
  down: [TryAgain],
  parked: [],
  'not-archived': [ArchiveSettings],
  unfetched: [AllowOrVisit],
  'needs-javascript': [TryAgain, ChangeReach],
  'data-forbidden': [Visit],
  'stays-empty': [Visit, Import],
  unfinished: [Inspect],
  encoding: [Encoding, Inspect],
  challenge: [Visit, Import],
  'site-cap': [ChangeLimits],
  'pages-left': [ReadTheRest],
  failures: [TryAgain],
  login: [Visit],
  robots: [Visit],
  refused: [Visit],
  'list-cap': [ChangeLimits],
  nofollow: [Visit, Import],
  'no-people': [Inspect],
};

export function NextSteps(props: StepProps) {
  return (
    <Group gap={6} mt={4} ml={24}>
      {[...STEPS[props.shortfall.cause].entries()].map(([turn, Step]) => (
        <Step key={`${props.shortfall.cause} ${turn}`} {...props} />
      ))}
      {mayBeArchived(props.shortfall) && <ArchiveOffer {...STEP_BUTTON} site={props.site} />}
    </Group>
  );
}
