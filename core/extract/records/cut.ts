import type { TagNode } from './tag-tree.ts';

export type DataRecord = TagNode[];

export interface Cut {
  layout: 'list' | 'grid' | 'spread' | 'groups' | 'lone';
  records: DataRecord[];
  /** The row that names the columns. */
  header: TagNode | null;
}
