import { z } from 'zod';
import { Setting } from './settings.ts';

/** Set in the sample project, whose sites are invented and answered from memory. */
export const isSample = new Setting('sample', z.boolean().default(false));
