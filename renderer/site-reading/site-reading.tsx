import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { Role } from '../../core/model/decisions/said-role.ts';
import type { SiteReading } from '../../core/model/pages/site-reading.ts';
import { queries } from '../api/queries.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Foreign } from '../parts/foreign.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { takeStep, useDecide } from '../shell/decide.ts';
import { commonWords } from '../words/common.ts';
import { useWords } from '../words/words.ts';
import { Example } from './example.tsx';
import { KindList, useKindCounts, useKindTitle } from './kind-list.tsx';
import { RoleChoice } from './role-choice.tsx';
import classes from './site-reading.module.css';
import { readingWords } from './words.ts';

interface SiteProps {
  site: string;
  onClose(): void;
}

function Kinds({ site, onClose, kinds, otherPages }: SiteProps & SiteReading) {
  const words = useWords(readingWords);
  const common = useWords(commonWords);
  const [titleOf, countsOf] = [useKindTitle(), useKindCounts()];
  const decide = useDecide();
  const heading = useRef<HTMLHeadingElement>(null);
  const [address, setAddress] = useState(kinds[0]?.address);
  const last = useQuery(queries.decisions.next.queryOptions()).data?.toUndo?.decision;
  const kind = kinds.find((one) => one.address === address) ?? kinds[0];
  if (!kind) return <Text c="dimmed">{words.none}</Text>;
  const { pattern, except } = kind;
  const say = (role: Role) => decide({ kind: 'set-role', said: { site, pattern, except, ...role } });
  const next = kinds.find(({ doubt }) => doubt);
  /** The button is about to go. */
  const leaving = (act: () => void) => () => {
    heading.current?.focus();
    act();
  };
  return (
    <div className={classes.view}>
      <div className={classes.kinds}>
        <KindList kinds={kinds} chosen={kind} onChoose={(one) => setAddress(one.address)} />
        <Text size="xs" c="dimmed" p={8}>
          {otherPages > 0 && words.otherPages(otherPages)} {words.legend}
        </Text>
      </div>
      <div className={classes.detail} role="tabpanel" aria-label={kind.address}>
        <Stack gap={8}>
          <Group gap={6} wrap="nowrap" align="start">
            <div style={{ flex: 1, minWidth: 0 }} role="status">
              <Title order={3} size="h2" ref={heading} tabIndex={-1} style={{ outline: 0 }}>
                {titleOf(kind)}
              </Title>
              <Text size="xs" c="dimmed" truncate>
                <Foreign>{kind.address}</Foreign> · {countsOf(kind)}
              </Text>
            </div>
            {last?.kind === 'set-role' && last.said.site === site && (
              <Button size="xs" variant="default" data-once onClick={leaving(() => takeStep('undo'))}>
                {common.undo}
              </Button>
            )}
            {next && !kind.doubt && (
              <Button size="xs" variant="default" onClick={leaving(() => setAddress(next.address))}>
                {words.nextQuestion}
              </Button>
            )}
          </Group>
          <RoleChoice kind={kind} onSay={say} />
          <Text size="xs" c="dimmed">
            {words.effect(kind.pages)}
          </Text>
        </Stack>
        <Example key={kind.address} examples={kind.examples} onLeave={onClose} />
      </div>
    </div>
  );
}

function Reading(props: SiteProps) {
  const { data, error } = useQuery(
    queries.inspect.sites.reading.queryOptions({ input: { site: props.site }, gcTime: 0 }),
  );
  if (data) return <Kinds {...props} {...data} />;
  return error ? <ProblemAlert problem={error} /> : <Loading />;
}

/** Each kind of page of one site, with what it gave and the way to say that it is something else. */
export function SiteReadingDialog({ opened, ...props }: SiteProps & { opened: boolean }) {
  const words = useWords(readingWords);
  return (
    <Dialog opened={opened} onClose={props.onClose} size={1180} title={words.title(props.site)}>
      <Reading {...props} />
    </Dialog>
  );
}
