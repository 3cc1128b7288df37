import { useQuery } from '@tanstack/react-query';
import { ServerOff } from 'lucide-react';
import { queries } from '../../api/queries.ts';
import { useWords } from '../../words/words.ts';
import { Note } from '../progress/notes.tsx';
import { machineWords } from './words.ts';
import { WorkerTable } from './worker-table.tsx';

/** The workers and whatever keeps them from working. Nothing, while this computer makes the visits. */
export function Workers({ openSettings }: { openSettings?(): void }) {
  const words = useWords(machineWords);
  const { data: status } = useQuery(queries.cluster.status.queryOptions());
  if (!status) return null;
  return (
    <>
      {status.state !== 'ready' && (
        <Note icon={ServerOff} tone="warning" action={openSettings && [words.open, openSettings]}>
          {status.state === 'unreachable' ? words.unreachable(status.address) : words.noWorkers}
        </Note>
      )}
      <WorkerTable workers={status.workers} />
    </>
  );
}
