import type { HarvestSettings } from '../../core/model/harvest/settings.ts';
import { createProjectStore } from '../api/project-store.ts';

/** The list that has not been sent yet, and the settings chosen in this window, which show before the engine answers. */
export const useDraft = createProjectStore<{
  seeds: string;
  /** The day as of which they are wanted: empty until it is chosen, and null for today's sites. */
  day: string | null;
  settings: Partial<HarvestSettings>;
}>({
  seeds: '',
  day: null,
  settings: {},
});

/** In an empty box, the lines of a file keep their numbers. */
export function addSeeds(list: string): void {
  useDraft.setState(({ seeds }) => ({ seeds: seeds.trim() ? `${seeds.trimEnd()}\n${list.trim()}` : list }));
}
