import { z } from 'zod';

const accountKey = z.string().min(1);

/** What the analyst can say. Accounts are named by key, so that a decision outlives a new crawl or extraction. */
export const decisionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('merge'), accounts: z.array(accountKey).min(2) }),
  z.object({ kind: z.literal('remove-site'), site: z.string().min(1) }),
]);

export type Decision = z.infer<typeof decisionSchema>;

export interface LoggedDecision {
  id: number;
  madeAt: number;
  decision: Decision;
}
