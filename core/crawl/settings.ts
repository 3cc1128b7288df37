import { z } from 'zod';
import { DEFAULT_SETTINGS, harvestSettingsSchema } from '../model/harvest/settings.ts';
import { Setting } from '../store/settings.ts';

/** A project saved before a setting existed gets that setting's default. */
export const harvestSettings = new Setting(
  'harvest',
  z.preprocess((saved) => ({ ...DEFAULT_SETTINGS, ...(saved as object | undefined) }), harvestSettingsSchema),
);
