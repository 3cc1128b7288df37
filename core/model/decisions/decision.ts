import { z } from 'zod';
import { ENCODINGS } from '../pages/encoding.ts';
import { correctionSchema } from './correction.ts';
import { lessonSchema, MAX_LESSONS } from './lesson.ts';
import { saidRoleSchema } from './said-role.ts';

/** The longest tag, name or kind of tie, and the longest note. */
export const MAX_WORDING_CHARS = 200;
export const MAX_NOTE_CHARS = 10_000;

const accountKey = z.string().min(1);
const accounts = z.array(accountKey).min(1);
const wording = z.string().trim().normalize().min(1).max(MAX_WORDING_CHARS);
const tie = z.object({ from: accountKey, to: accountKey, kind: wording.toLowerCase() });

/** What the analyst can say. Accounts are named by key, so that a decision outlives a new crawl or extraction. */
export const decisionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('merge'), accounts: accounts.min(2) }),
  /** Turns a suggestion down. */
  z.object({ kind: z.literal('not-same'), accounts: z.tuple([accountKey, accountKey]) }),
  /** `accounts` are not the person that `from` are. */
  z.object({ kind: z.literal('split'), accounts, from: accounts }),
  z.object({ kind: z.literal('tag'), accounts, tag: wording }),
  z.object({ kind: z.literal('untag'), accounts, tag: wording }),
  /** An empty note clears the one before. */
  z.object({ kind: z.literal('note'), account: accountKey, text: z.string().trim().max(MAX_NOTE_CHARS) }),
  z.object({ kind: z.literal('rename'), account: accountKey, name: wording }),
  z.object({ kind: z.literal('reject-person'), accounts }),
  z.object({ kind: z.literal('reject-tie'), tie }),
  z.object({ kind: z.literal('add-tie'), tie }),
  z.object({ kind: z.literal('remove-site'), site: z.string().min(1) }),
  z.object({ kind: z.literal('correct'), correction: correctionSchema }),
  /** Those of one sitting, or of one file. */
  z.object({
    kind: z.literal('teach'),
    site: z.string().min(1),
    lessons: z.array(lessonSchema).max(MAX_LESSONS),
    roles: z.array(saidRoleSchema).max(MAX_LESSONS).optional(),
  }),
  z.object({ kind: z.literal('forget'), lesson: lessonSchema }),
  z.object({ kind: z.literal('set-role'), said: saidRoleSchema }),
  /** For the site's pages that come out garbled. */
  z.object({ kind: z.literal('set-encoding'), site: z.string().min(1), encoding: z.enum(ENCODINGS) }),
]);

export type Decision = z.infer<typeof decisionSchema>;

export interface LoggedDecision {
  id: number;
  madeAt: number;
  decision: Decision;
}
