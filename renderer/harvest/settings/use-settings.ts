import { useMutation } from '@tanstack/react-query';
import type { HarvestStatus } from '../../../core/model/harvest/harvest.ts';
import { type HarvestSettings, PRESETS } from '../../../core/model/harvest/settings.ts';
import { queries } from '../../api/queries.ts';
import { useDraft } from '../draft.ts';
import type { SectionProps } from './section.ts';

/** A change is saved at once. A new project is offered the standard preset, so that no first harvest is endless. */
export function useSettings(saved: HarvestSettings, { phase }: HarvestStatus): SectionProps {
  const chosen = useDraft(({ settings }) => settings);
  const configure = useMutation(
    queries.harvest.configure.mutationOptions({ onError: () => useDraft.setState({ settings: {} }) }),
  );
  const settings = { ...saved, ...(phase === 'idle' && saved.maxPages === null && PRESETS.standard), ...chosen };
  return {
    settings,
    change(changes) {
      useDraft.setState({ settings: { ...chosen, ...changes } });
      configure.mutate({ ...settings, ...changes });
    },
  };
}
