import { Button, type ButtonProps, Group, Stack, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { type CaptureYear, timeOfDate } from '../../../core/model/harvest/web-archive.ts';
import { queries } from '../../api/queries.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { DialogButtons } from '../../parts/dialog-buttons.tsx';
import { ProblemAlert } from '../../parts/problem-alert.tsx';
import { useWords } from '../../words/words.ts';
import { DateField, dayOf } from './date-field.tsx';
import { archiveWords } from './words.ts';

interface ArchiveStepProps {
  seeds: string[];
  /** The archive's. */
  host: string;
  onClose(): void;
}

/** A site is captured most often while it is alive. */
function busiestDay(years: CaptureYear[] | null): string {
  const [busiest] = [...(years ?? [])].sort((one, other) => other.captures - one.captures);
  return busiest ? dayOf(busiest.at) : '';
}

function ChooseDate({ seeds, host, years, onClose }: ArchiveStepProps & { years: CaptureYear[] | null }) {
  const words = useWords(archiveWords);
  const [day, setDay] = useState(busiestDay(years));
  const start = useMutation(queries.harvest.start.mutationOptions({ onSuccess: onClose }));
  const asOf = timeOfDate(day);
  const chosenYear = Number(day.slice(0, 4));
  return (
    <Stack>
      <Text size="sm" id="capture-years" role="status">
        {years?.length ? words.years : years ? words.noCaptures(host) : words.noIndex(host)}
      </Text>
      {years && years.length > 0 && (
        <Group gap={6} role="group" aria-labelledby="capture-years">
          {years.map(({ year, captures, at }) => (
            <Button
              key={year}
              size="xs"
              variant={year === chosenYear ? 'filled' : 'default'}
              aria-pressed={year === chosenYear}
              onClick={() => setDay(dayOf(at))}
            >
              {`${year} · ${words.captures(captures)}`}
            </Button>
          ))}
        </Group>
      )}
      <DateField day={day} onChange={setDay} />
      <DialogButtons onCancel={onClose}>
        <Button
          autoFocus
          disabled={asOf === null}
          loading={start.isPending}
          onClick={() => start.mutate({ seeds: seeds.join('\n'), asOf })}
        >
          {words.harvest}
        </Button>
      </DialogButtons>
    </Stack>
  );
}

function AskFirst(props: ArchiveStepProps) {
  const words = useWords(archiveWords);
  const ask = useMutation(queries.harvest.archive.years.mutationOptions({ meta: { showsProblem: true } }));
  if (ask.isSuccess) return <ChooseDate {...props} years={ask.data} />;
  return (
    <Stack>
      <Text size="sm">{words.consent(props.host)}</Text>
      <ProblemAlert problem={ask.error} />
      <DialogButtons onCancel={props.onClose}>
        <Button data-autofocus loading={ask.isPending} onClick={() => ask.mutate({ url: props.seeds[0] ?? '' })}>
          {words.ask}
        </Button>
      </DialogButtons>
    </Stack>
  );
}

/** For a site that the analyst gave. The archive hears nothing until they agree. */
export function ArchiveOffer({ site, ...button }: ButtonProps & { site: string }) {
  const words = useWords(archiveWords);
  const [isOpen, setOpen] = useState(false);
  const { data: seeds } = useQuery(queries.harvest.archive.seedsOf.queryOptions({ input: { site } }));
  const { data: settings } = useQuery(queries.harvest.settings.queryOptions());
  if (!seeds?.length || !settings) return null;
  const close = () => setOpen(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {words.offer}
      </Button>
      <Dialog opened={isOpen} onClose={close} title={words.title(new URL(seeds[0] ?? '').host)} size={560}>
        <AskFirst seeds={seeds} host={new URL(settings.webArchive).host} onClose={close} />
      </Dialog>
    </>
  );
}
