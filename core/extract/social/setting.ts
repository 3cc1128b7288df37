import type { Correction } from '../../model/correction.ts';
import type { Budget } from '../records/budget.ts';
import type { TreeMatcher } from '../records/tree-matching.ts';
import type { Heading } from '../site/headings.ts';
import type { OwnerClues } from './owner-clues.ts';
import type { PageTopic } from './page-topic.ts';
import type { Scene } from './scene.ts';

/** What is known of a page before its lists are looked for. */
export interface Setting {
  scene: Scene;
  clues: OwnerClues;
  topic: PageTopic | null;
  headings: Heading[];
  /** A thread, or an article with comments. Only a list that a word names counts there. */
  isDiscussion: boolean;
  corrections: Correction[];
  matcher: TreeMatcher;
  budget: Budget;
}
