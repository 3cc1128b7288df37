import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Play, Plus, SlidersHorizontal } from 'lucide-react';
import type { HarvestStatus } from '../../core/model/harvest/harvest.ts';
import { timeOfDate } from '../../core/model/harvest/web-archive.ts';
import { queries } from '../api/queries.ts';
import { useProject } from '../shell/project.ts';
import { useWords } from '../words/words.ts';
import { AsOf } from './archive/as-of.tsx';
import { useDraft } from './draft.ts';
import classes from './harvest.module.css';
import { useCheckedSeeds } from './seeds/checked-seeds.ts';
import { GivenSeeds } from './seeds/given-seeds.tsx';
import { SeedBox } from './seeds/seed-box.tsx';
import { Presets } from './settings/presets.tsx';
import type { SectionProps } from './settings/section.ts';
import { settingsWords } from './settings/words.ts';
import { FIRST_SITES } from './sites/site-list.tsx';
import { harvestWords } from './words.ts';

interface SetupProps extends SectionProps {
  status: HarvestStatus;
  openSettings(): void;
}

export function Setup({ status, settings, change, openSettings }: SetupProps) {
  const words = useWords(harvestWords);
  const { howMuch, open } = useWords(settingsWords);
  const isSample = useProject()?.isSample;
  const isFirst = status.phase === 'idle';
  const seeds = useDraft((draft) => draft.seeds);
  const { summary, error, isLoading } = useCheckedSeeds(seeds);
  const { data: known } = useQuery(queries.harvest.sites.queryOptions({ input: FIRST_SITES }));
  const sites = summary.sites + (known?.sites.filter(({ isHome }) => isHome).length ?? 0);
  const start = useMutation(
    queries.harvest.start.mutationOptions({
      // The bad lines stay, to be mended and added.
      onSuccess: () => useDraft.setState({ seeds: summary.bad.map(({ text }) => text).join('\n') }),
    }),
  );
  const day = useDraft((draft) => draft.day);
  const asOf = day === null ? null : timeOfDate(day);
  const canStart = summary.usable > 0 && !error && (day === null || asOf !== null);
  const startButton = {
    fullWidth: true,
    disabled: !canStart,
    loading: start.isPending || isLoading,
    onClick: () => start.mutate({ seeds, settings, asOf }),
  };

  return (
    <div className={classes.setup}>
      <Stack className={classes.scrolls} gap="lg">
        {!isFirst && <GivenSeeds count={status.seeds} />}
        {isSample ? (
          <Text size="sm">{words.sample}</Text>
        ) : (
          <Stack gap={8}>
            <SeedBox
              isFirst={isFirst}
              summary={summary}
              error={error}
              onAllowPrivate={settings.allowPrivate ? undefined : () => change({ allowPrivate: true })}
            />
            <AsOf webArchive={settings.webArchive} />
            {!isFirst && canStart && (
              <Button {...startButton} variant="default" leftSection={<Plus size={16} />}>
                {words.add}
              </Button>
            )}
          </Stack>
        )}
        <Stack gap={8}>
          <Group justify="space-between" gap={4}>
            <Title order={2}>{howMuch}</Title>
            <Button
              size="compact-sm"
              variant="subtle"
              leftSection={<SlidersHorizontal size={16} />}
              onClick={openSettings}
            >
              {open}
            </Button>
          </Group>
          <Presets settings={settings} change={change} fetchedPages={status.pages} sites={sites} />
        </Stack>
      </Stack>
      {isFirst && (
        <div className={classes.footer}>
          <Button {...startButton} leftSection={<Play size={16} />}>
            {words.start}
          </Button>
        </div>
      )}
    </div>
  );
}
