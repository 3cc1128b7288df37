import { z } from 'zod';

export const appearanceSchema = z.object({
  /** Null follows the system. */
  language: z.enum(['el', 'en']).nullable(),
  theme: z.enum(['auto', 'light', 'dark']),
});

export const preferencesSchema = z.object({
  language: appearanceSchema.shape.language.catch(null),
  theme: appearanceSchema.shape.theme.catch('auto'),
  /** The queue that was last used, without its password. */
  queue: z.string().catch(''),
  /** The newest first. */
  recent: z.array(z.object({ folder: z.string(), openedAt: z.number() })).catch([]),
});

export type Preferences = z.infer<typeof preferencesSchema>;
