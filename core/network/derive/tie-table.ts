import type { PersonTie } from '../../model/graph/graph.ts';
import { PostRows } from '../talk/post-rows.ts';
import type { KnownPost } from '../talk/posts.ts';

export interface NumberedTie {
  to: number;
  tie: PersonTie;
  /** Those that it weighs. None for a tie that is listed, or added by hand. */
  posts: readonly KnownPost[];
}

/** Ties in their order, a row each, with the seats of their ends and their posts. */
export class TieTable {
  readonly ties: PersonTie[] = [];
  readonly from: number[] = [];
  readonly to: number[] = [];
  readonly posts = new PostRows();

  add(from: number, { to, tie, posts }: NumberedTie): void {
    this.ties.push(tie);
    this.from.push(from);
    this.to.push(to);
    this.posts.addRow(posts);
  }
}
