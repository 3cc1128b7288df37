import type { HarvestSettings } from '../../../core/model/harvest/settings.ts';

export type SectionId = 'reach' | 'order' | 'limits' | 'conduct' | 'archive' | 'machines';

export interface SectionProps {
  settings: HarvestSettings;
  change(changes: Partial<HarvestSettings>): void;
}
