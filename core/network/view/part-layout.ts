// The kinds of tie and the sites say which network is studied, so it gets groups and a map of its own.

import type { Filter, PersonId } from '../../model/graph/graph.ts';
import type { Derivation } from '../derivation.ts';
import { keepByFields } from '../filter.ts';
import { emptyLayout, type Layout, middleOf, pointOf } from '../layout/island.ts';
import { spreadOut } from '../layout/spread.ts';
import { at } from '../measures/shape.ts';
import { type Indexed, indexed } from './indexed.ts';
import type { Runner } from './tasks.ts';

export type NetworkPart = Pick<Filter, 'kinds' | 'sites'>;

/** A layout, with the node in it of each person. */
export interface Placed {
  layout: Layout;
  indexOf: ReadonlyMap<PersonId, number>;
}

/** Gives `target` the groups and positions of those of its people whom `source` has. */
function carryOver(source: Placed, target: Placed): Layout {
  for (const [id, from] of source.indexOf) {
    const to = target.indexOf.get(id);
    if (to === undefined) continue;
    for (const column of ['groups', 'x', 'y'] as const) target.layout[column][to] = at(source.layout[column], from);
  }
  return target.layout;
}

/** Null where it is the whole. Whoever has only ties that have gone is in it, since a filter can show those. */
export async function partOf({ graph }: Derivation, whole: Indexed, part: NetworkPart): Promise<Indexed | null> {
  const { people, ties } = keepByFields({ people: whole.people, ties: whole.ties.concat(graph.gone.ties) }, part);
  const present = ties.filter(({ gone }) => !gone);
  const isWhole = people.length === whole.people.length && present.length === whole.ties.length;
  return isWhole ? null : indexed({ people, ties: present });
}

/** With `last`, people move only as far as the part has changed since. */
export async function placePart(
  runner: Runner,
  { shape, indexOf }: Indexed,
  last?: Placed,
  signal?: AbortSignal,
): Promise<Placed> {
  const before = last && carryOver(last, { layout: emptyLayout(shape.order), indexOf });
  return { layout: await runner.run('layout', { shape, before }, signal), indexOf };
}

/** For everybody in `whole`. The others are never drawn, and stand amid those without contacts, as part of group 0. */
export function layoutAmong(whole: Indexed, placed: Placed): Layout {
  const layout = spreadOut(placed.layout);
  const alone = [...layout.groups.keys()].filter((node) => layout.groups[node] === 0);
  const middle = middleOf(alone.map((node) => pointOf(layout, node)));
  const all = emptyLayout(whole.people.length);
  all.x.fill(middle.x);
  all.y.fill(middle.y);
  return carryOver({ ...placed, layout }, { layout: all, indexOf: whole.indexOf });
}
