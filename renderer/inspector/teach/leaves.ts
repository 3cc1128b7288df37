import type { Leaf } from '../../../core/model/decisions/lesson.ts';
import type { Place } from '../../../core/model/pages/evidence.ts';
import type { Replica } from '../../../core/model/pages/replica.ts';
import { lineageOf } from '../tables.ts';

const MAX_CHOICES = 12;

/** The leaves that a click on an element may mean: its own, or that of a link round it, or the first inside it. */
export function leavesMeantBy(place: Place, leaves: readonly Leaf[], replica: Replica): number[] {
  const indexesOf = (test: (leaf: Leaf) => boolean) => leaves.flatMap((leaf, at) => (test(leaf) ? at : []));
  const above = lineageOf(replica, place);
  const own = indexesOf((leaf) => leaf.place === place || (leaf.isLink && above.includes(leaf.place)));
  const meant = own.length > 0 ? own : indexesOf((leaf) => lineageOf(replica, leaf.place).includes(place));
  const worded = meant.filter((at) => /[\p{L}\p{N}]/u.test(leaves[at]?.text ?? ''));
  return (worded.length > 0 ? worded : meant).slice(0, MAX_CHOICES);
}
