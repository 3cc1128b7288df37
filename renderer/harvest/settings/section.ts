import type { HarvestSettings } from '../../../core/model/harvest-settings.ts';

export interface SectionProps {
  settings: HarvestSettings;
  change(changes: Partial<HarvestSettings>): void;
}
