import { Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { HarvestStatus } from '../../core/model/harvest/harvest.ts';
import type { HarvestSettings } from '../../core/model/harvest/settings.ts';
import { queries } from '../api/queries.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Loading } from '../parts/loading.tsx';
import { ProblemAlert } from '../parts/problem-alert.tsx';
import { useIntent } from '../shell/navigation.ts';
import { useWords } from '../words/words.ts';
import { addSeeds } from './draft.ts';
import classes from './harvest.module.css';
import { Workers } from './machines/workers.tsx';
import { CheckSummary } from './progress/check-summary.tsx';
import { Growth } from './progress/growth.tsx';
import { Guide } from './progress/guide.tsx';
import { Headline } from './progress/headline.tsx';
import { Notes } from './progress/notes.tsx';
import type { SectionId } from './settings/section.ts';
import { SettingsForm } from './settings/settings-form.tsx';
import { useSettings } from './settings/use-settings.ts';
import { settingsWords } from './settings/words.ts';
import { Setup } from './setup.tsx';
import { Reports } from './sites/reports.tsx';
import { useStatus } from './status.ts';

function Harvest({ status, saved }: { status: HarvestStatus; saved: HarvestSettings }) {
  const { title } = useWords(settingsWords);
  const { settings, change } = useSettings(saved, status);
  const [dialog, setDialog] = useState<{ isOpen: boolean; section: SectionId }>({ isOpen: false, section: 'reach' });
  const openSettings = (section: SectionId) => setDialog({ isOpen: true, section });
  const close = () => setDialog({ ...dialog, isOpen: false });
  return (
    <div className={classes.screen}>
      <Setup status={status} settings={settings} change={change} openSettings={() => openSettings('reach')} />
      {status.phase === 'idle' ? (
        <Guide />
      ) : (
        <div className={classes.scrolls}>
          <Stack gap="sm" maw={1100} mx="auto">
            <Headline status={status} maxPages={settings.maxPages} />
            <Growth status={status} />
            <Notes status={status} openSettings={openSettings} />
            <CheckSummary />
            <Workers openSettings={() => openSettings('machines')} />
            <Reports status={status} openSettings={openSettings} />
          </Stack>
        </div>
      )}
      <Dialog opened={dialog.isOpen} onClose={close} title={title} size={800}>
        <SettingsForm
          initial={settings}
          section={dialog.section}
          onCancel={close}
          onSave={(edited) => {
            change(edited);
            close();
          }}
        />
      </Dialog>
    </div>
  );
}

export default function HarvestScreen() {
  const status = useStatus();
  const saved = useQuery(queries.harvest.settings.queryOptions());
  useIntent('harvest', ({ text }) => addSeeds(text));
  if (status.data && saved.data) return <Harvest status={status.data} saved={saved.data} />;
  const problem = status.error ?? saved.error;
  return problem ? <ProblemAlert problem={problem} m="md" /> : <Loading />;
}
