import type { LoggedDecision } from './decision.ts';

/** The kinds that each speak of one pair, and so come in batches. Those about people take a list. */
export const BATCH_KINDS = ['merge', 'not-same', 'reject-tie'] as const;
export type BatchKind = (typeof BATCH_KINDS)[number];

/** What one undo takes back: a decision, with the others of its batch. */
export interface DecisionStep extends LoggedDecision {
  /** Only for a batch. */
  count?: number;
}
