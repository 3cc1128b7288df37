import type { PersonTie } from '../../model/graph/graph.ts';
import { type NumberedTies, TieColumns } from '../measures/tie-columns.ts';
import { inRuns } from '../slices.ts';
import { PostRows } from '../talk/post-rows.ts';
import type { KnownPost } from '../talk/posts.ts';

export interface NumberedTie {
  to: number;
  tie: PersonTie;
  /** Those that it weighs. None for a tie that is listed, or added by hand. */
  posts: readonly KnownPost[];
}

/** Ties in their order, a row each, with the nodes of their ends and their posts. */
export class TieTable {
  readonly ties: PersonTie[] = [];
  readonly from: number[] = [];
  readonly to: number[] = [];
  readonly kinds: string[] = [];
  readonly posts = new PostRows();

  add(from: number, { to, tie, posts }: NumberedTie): void {
    this.ties.push(tie);
    this.from.push(from);
    this.to.push(to);
    this.kinds.push(tie.kind);
    this.posts.addRow(posts);
  }

  async numbered(order: number): Promise<NumberedTies> {
    const { ties, from, to, kinds } = this;
    const columns = new TieColumns(ties.length);
    await inRuns(0, ties.length, ([start, end]) => {
      for (let row = start; row < end; row++) {
        columns.add(from[row] as number, to[row] as number, kinds[row] as string, this.posts.sizeOf(row) || 1);
      }
    });
    return columns.among(order);
  }
}
