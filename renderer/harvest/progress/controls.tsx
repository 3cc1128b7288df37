import { Button, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { ArrowRight, Pause, Play, RefreshCw, Square } from 'lucide-react';
import type { HarvestStatus } from '../../../core/model/harvest/harvest.ts';
import { api } from '../../api/connection.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { goTo } from '../../shell/navigation.ts';
import { useWords } from '../../words/words.ts';
import { isUnderWay } from '../status.ts';
import { harvestWords } from '../words.ts';
import { RefreshForm } from './refresh-form.tsx';
import { progressWords } from './words.ts';

export function Controls({ status, maxPages }: { status: HarvestStatus; maxPages: number | null }) {
  const words = useWords(progressWords);
  const { refresh } = useWords(harvestWords);
  const [isRefreshing, refreshing] = useDisclosure();
  const { mutate: order } = useMutation({ mutationFn: (name: 'pause' | 'resume' | 'stop') => api.harvest[name]() });
  const { phase, cause, queued, pages, accounts } = status;
  const underWay = isUnderWay(status);
  const isAtLimit = phase === 'finished' && maxPages !== null && pages >= maxPages;
  const canResume = !underWay && queued > 0 && !isAtLimit && cause !== 'database-full';
  const Toggle = underWay ? Pause : Play;
  return (
    <Group gap="xs">
      {/* One button for both, so that it keeps the keyboard's focus. */}
      {(underWay || canResume) && (
        <Button
          variant={underWay ? 'default' : 'filled'}
          leftSection={<Toggle size={16} />}
          onClick={() => order(underWay ? 'pause' : 'resume')}
        >
          {underWay ? words.pause : words.resume}
        </Button>
      )}
      {underWay || phase === 'paused' ? (
        <Button variant="default" leftSection={<Square size={14} />} onClick={() => order('stop')}>
          {words.stop}
        </Button>
      ) : (
        pages > 0 && (
          <Button variant="default" leftSection={<RefreshCw size={16} />} onClick={refreshing.open}>
            {refresh.open}
          </Button>
        )
      )}
      {(underWay || accounts > 0) && (
        <Button
          variant={canResume ? 'default' : 'filled'}
          rightSection={<ArrowRight size={16} />}
          onClick={() => goTo('network')}
        >
          {underWay ? words.watch : words.explore}
        </Button>
      )}
      <Dialog opened={isRefreshing} onClose={refreshing.close} title={refresh.title} size="lg">
        <RefreshForm fetchedPages={pages} onDone={refreshing.close} />
      </Dialog>
    </Group>
  );
}
