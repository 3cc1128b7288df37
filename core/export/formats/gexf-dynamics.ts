// Time in GEXF, by whole months. Gephi closes both ends of an interval, and takes a dynamic edge attribute with the id
// `weight` for the edge's own. An element without spells is there at every moment.

import { firstDayOf, lastDayOf, type MonthSpan, monthAt } from '../../model/graph/months.ts';
import { type Markup, markup } from '../markup.ts';
import type { EdgeRow, ExportColumn, NodeRow, Tabulation } from '../tabulation.ts';

export const MONTHLY_POSTS: ExportColumn = { name: 'monthly_posts', type: 'integer' };
export const MONTHLY_WEIGHT: ExportColumn = { name: 'weight', type: 'double' };
/** The part of a tie's weight that no month holds. */
export const UNDATED_WEIGHT: ExportColumn = { name: 'undated_weight', type: 'integer' };

export interface Timed {
  values: Markup[];
  spells: Markup | null;
}

function bounds({ first, last }: MonthSpan): Markup {
  return markup`start="${firstDayOf(monthAt(first))}" end="${lastDayOf(monthAt(last))}"`;
}

function valueOver(span: MonthSpan, { name }: ExportColumn, value: number): Markup {
  return markup`<attvalue for="${name}" value="${value}" ${bounds(span)}/>`;
}

function monthlyValues({ months = [] }: NodeRow | EdgeRow, column: ExportColumn): Markup[] {
  return months.map(([month, count]) => valueOver({ first: month, last: month }, column, count));
}

/** One for each unbroken run of months. */
function spellsOf(months: Iterable<number>): Markup | null {
  const runs: MonthSpan[] = [];
  for (const month of [...months].sort((one, other) => one - other)) {
    const run = runs.at(-1);
    if (run && month <= run.last + 1) run.last = month;
    else runs.push({ first: month, last: month });
  }
  return runs.length > 0 ? markup`<spells>${runs.map((run) => markup`<spell ${bounds(run)}/>`)}</spells>` : null;
}

function monthsOf({ months = [] }: NodeRow | EdgeRow): number[] {
  return months.map(([month]) => month);
}

export function undatedWeightOf({ weight, months = [] }: EdgeRow): number {
  return months.reduce((rest, [, posts]) => rest - posts, weight);
}

/** Null where nothing has a date. People are there whenever they write or have a tie, so that no tie lacks an end. */
export function dynamicsOf(table: Tabulation) {
  const whole = { first: Number.POSITIVE_INFINITY, last: Number.NEGATIVE_INFINITY };
  const present = new Map<string, Set<number>>();
  const alwaysPresent = new Set<string>();
  const note = (id: string, months: number[]) => {
    const own = present.get(id) ?? new Set();
    present.set(id, own);
    for (const month of months) {
      own.add(month);
      [whole.first, whole.last] = [Math.min(whole.first, month), Math.max(whole.last, month)];
    }
  };
  for (const node of table.nodes()) note(node.id, monthsOf(node));
  for (const edge of table.edges()) {
    const months = monthsOf(edge);
    for (const end of [edge.source, edge.target]) {
      if (months.length === 0) alwaysPresent.add(end);
      note(end, months);
    }
  }
  if (whole.first > whole.last) return null;
  return {
    ofNode: (node: NodeRow): Timed => ({
      values: monthlyValues(node, MONTHLY_POSTS),
      spells: alwaysPresent.has(node.id) ? null : spellsOf(present.get(node.id) ?? []),
    }),
    ofEdge: (edge: EdgeRow): Timed => ({
      values: edge.months?.length
        ? monthlyValues(edge, MONTHLY_WEIGHT)
        : [valueOver(whole, MONTHLY_WEIGHT, edge.weight)],
      spells: spellsOf(monthsOf(edge)),
    }),
  };
}
