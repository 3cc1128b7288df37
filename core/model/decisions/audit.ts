// An audit is a random sample that the analyst judges. The method is in docs/inspector.md.

import { z } from 'zod';
import type { Method } from '../pages/evidence.ts';

/** `facts` asks whether people and ties are right, and `pages` who was missed. */
const AUDIT_SUBJECTS = ['facts', 'pages'] as const;
export type AuditSubject = (typeof AUDIT_SUBJECTS)[number];

export const VERDICTS = ['right', 'wrong', 'unsure'] as const;
export type AuditVerdict = (typeof VERDICTS)[number];

const MAX_AUDIT_SIZE = 1_000;
export const MAX_AUDIT_SEED = 999_999;
export const MAX_MISSED_ON_PAGE = 9_999;

export const auditPlanSchema = z.object({
  subject: z.enum(AUDIT_SUBJECTS),
  size: z.int().min(2).max(MAX_AUDIT_SIZE),
  seed: z.int().min(0).max(MAX_AUDIT_SEED),
});

export type AuditPlan = z.infer<typeof auditPlanSchema>;

/** The best that is known of a person: their own page, their posts, or only that others name them. */
export type PersonKind = 'profile' | 'author' | 'named';

/** The people or ties of one method and kind. Both are null for the rare ones, which are taken together. */
export interface Stratum {
  of: 'people' | 'ties';
  method: Method | null;
  kind: string | null;
  size: number;
}

/** A share from 0 to 1, with its 95% interval. */
export interface Estimate {
  share: number;
  low: number;
  high: number;
}

export type VerdictCounts = Record<AuditVerdict, number>;

export interface Precision extends VerdictCounts {
  of: Stratum['of'];
  /** How many the network had. */
  size: number;
  estimate: Estimate | null;
  strata: (Stratum & VerdictCounts)[];
}

export interface Recall {
  /** How many pages the project had, and how many were judged. */
  size: number;
  pages: number;
  unsure: number;
  found: number;
  missed: number;
  estimate: Estimate | null;
}

export interface AuditProgress {
  seed: number;
  drawnAt: number;
  /** 1 for the project's first sample. Readers should know if one was drawn again and again. */
  round: number;
  /** The network has changed since. */
  isOutOfDate: boolean;
  /** In the order in which they are asked. */
  items: { id: number; verdict: AuditVerdict | null }[];
}

export interface AuditResults {
  facts: (AuditProgress & { precisions: Precision[] }) | null;
  pages: (AuditProgress & { recall: Recall }) | null;
}
