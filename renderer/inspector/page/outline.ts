import type { AddressingKind } from '../../../core/model/pages/discussion.ts';
import type { Method } from '../../../core/model/pages/evidence.ts';
import type { MappedTable } from '../tables.ts';
import type { ShownPost } from '../talk.ts';
import type { Box } from './boxes.ts';

export interface Outline {
  kind: 'region' | 'other-region' | 'record' | 'cell' | 'post' | 'author' | 'addressee' | 'declared' | 'spot';
  /** From the corner of the overlay, so that it holds while the page scrolls. */
  box: Box;
  table?: MappedTable;
  /** Set on the first of a run of marks by one method. */
  method?: Method;
  row?: number;
  column?: number;
  post?: ShownPost;
  addressing?: AddressingKind;
}

export type Measured = Omit<Outline, 'box'> & { box: Box | null };
