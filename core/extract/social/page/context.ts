import type { Correction } from '../../../model/decisions/correction.ts';
import type { StepBudget } from '../../records/budget.ts';
import type { TreeMatcher } from '../../records/tree-matching.ts';
import type { Heading } from '../../site/headings.ts';
import type { OwnerClues } from '../profile/owner-clues.ts';
import type { PageDocument } from './document.ts';
import type { PageTopic } from './topic.ts';

/** What is known of a page before its lists are looked for. */
export interface PageContext {
  doc: PageDocument;
  clues: OwnerClues;
  topic: PageTopic | null;
  headings: Heading[];
  /** A thread, or an article with comments. Only a list that a word names counts there. */
  isDiscussion: boolean;
  corrections: Correction[];
  matcher: TreeMatcher;
  budget: StepBudget;
}
