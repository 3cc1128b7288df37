import { z } from 'zod';

const dateSchema = z.union([z.string().regex(/^\d{4}(-(0[1-9]|1[0-2]))?$/), z.iso.date()], {
  error: 'Give a year, a month or a day, such as 2024, 2024-03 or 2024-03-25.',
});

/** When posts were written, on the site's own clock. Each end is a year, a month or a day, and is included whole. */
export const periodSchema = z.object({ from: dateSchema.optional(), until: dateSchema.optional() });

export type Period = z.infer<typeof periodSchema>;

/** Takes an ISO 8601 date, with or without a time. */
export function isInPeriod(date: string, { from = '', until = '' }: Period): boolean {
  return date >= from && date.slice(0, until.length) <= until;
}
