// Two periods side by side. They may differ in length and in bustle, so people rise and fall by their share.

import type { Graph, PersonId } from '../../model/graph/graph.ts';
import { firstDayOf, lastDayOf } from '../../model/graph/months.ts';
import type { Period } from '../../model/graph/period.ts';
import {
  type ComparedPerson,
  type Comparison,
  type ComparisonRequest,
  MAX_COMPARED_PEOPLE,
} from '../../model/graph/timeline.ts';
import { compareText } from '../collections.ts';
import type { Derivation } from '../derivation.ts';
import type { Filtering } from '../filtering.ts';
import { contactsOf, degreeOf } from '../measures/shape.ts';
import { indexed } from '../view/indexed.ts';

function comparePeriods(one: Period, other: Period): number {
  const daysOf = ({ from = '0000', until = '9999' }: Period) => firstDayOf(from) + lastDayOf(until);
  return compareText(daysOf(one), daysOf(other));
}

/** Those with nothing to count are left out. */
async function countsIn(graph: Graph, by: ComparisonRequest['by']): Promise<Map<PersonId, number>> {
  const links = by === 'contacts' && contactsOf((await indexed(graph)).shape);
  const counts = graph.people.map(({ id, posts }, index) => [id, links ? degreeOf(links, index) : posts] as const);
  return new Map(counts.filter(([, count]) => count > 0));
}

export async function compare(
  filtering: Filtering,
  derivation: Derivation,
  { filter, against, by }: ComparisonRequest,
): Promise<Comparison> {
  const sideOf = async (period: Period) => {
    // What has no date would stand in both periods.
    const { graph } = await filtering.of(derivation, { ...filter, period, undated: false });
    const counts = await countsIn(graph, by);
    const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
    return { counts, summary: { period, people: counts.size, total } };
  };
  const [first, second] = [filter.period ?? {}, against].sort(comparePeriods) as [Period, Period];
  const [before, after] = [await sideOf(first), await sideOf(second)];
  const people = [...new Set([...before.counts.keys(), ...after.counts.keys()])].map(
    (id): ComparedPerson => ({
      id,
      label: derivation.personOf(id)?.label ?? '',
      earlier: before.counts.get(id) ?? 0,
      later: after.counts.get(id) ?? 0,
    }),
  );
  const ranked = (among: ComparedPerson[], sizeOf: (person: ComparedPerson) => number) => {
    const changed = among.filter((person) => sizeOf(person) > 0).sort((one, other) => sizeOf(other) - sizeOf(one));
    return { count: changed.length, people: changed.slice(0, MAX_COMPARED_PEOPLE) };
  };
  const stayed = people.filter(({ earlier, later }) => earlier > 0 && later > 0);
  // The difference of two shares, times both totals, which keeps it a whole number.
  const gainOf = ({ earlier, later }: ComparedPerson) => later * before.summary.total - earlier * after.summary.total;
  return {
    earlier: before.summary,
    later: after.summary,
    came: ranked(people, ({ earlier, later }) => (earlier === 0 ? later : 0)),
    left: ranked(people, ({ earlier, later }) => (later === 0 ? earlier : 0)),
    rose: ranked(stayed, gainOf),
    fell: ranked(stayed, (person) => -gainOf(person)),
  };
}
