// The graph of some posts alone: those of a period, or of certain discussions.

import type { Filter, Graph, Person, PersonTie } from '../../model/graph/graph.ts';
import { firstDayOf, lastDayOf } from '../../model/graph/months.ts';
import type { Derivation } from '../derivation.ts';
import type { TieTable } from '../derive/tie-table.ts';
import { withGone } from '../filter.ts';
import { at } from '../measures/shape.ts';
import { type NumberedTies, TieColumns } from '../measures/tie-columns.ts';
import { inRuns } from '../slices.ts';
import { type DatedTest, dayOf, NO_DAY } from './post-rows.ts';
import type { KnownPost } from './posts.ts';

/** It spares the map a look-up of every person and every end by their ids. */
export interface NumberedGraph extends Graph, NumberedTies {
  /** Each person's place in the derivation's `everybody`. */
  nodes: Uint32Array;
}

export type PostTest = (post: KnownPost) => boolean;

/** `isChosen` stands for all that the filter asks of a post but its date, and is null if that is nothing. */
export function datedTestOf({ period, undated = false }: Filter, isChosen: PostTest | null): DatedTest {
  const first = period?.from ? dayOf(firstDayOf(period.from)) : NO_DAY;
  const last = dayOf(lastDayOf(period?.until ?? '9999'));
  const keepsUndated = undated || !period;
  return (day, post) =>
    (day === NO_DAY ? keepsUndated : day >= first && day <= last) && (isChosen === null || isChosen(post));
}

function reweighed({ ties, posts }: TieTable, row: number, test: DatedTest): PersonTie {
  const tie: PersonTie = { ...(ties[row] as PersonTie), weight: 0, firstPostDate: null, lastPostDate: null };
  posts.forEach(row, (day, post) => {
    if (!test(day, post)) return;
    tie.weight++;
    if (post.date === null) return;
    if (post.date < (tie.firstPostDate ?? '~')) tie.firstPostDate = post.date;
    if (post.date > (tie.lastPostDate ?? '')) tie.lastPostDate = post.date;
  });
  return tie;
}

interface KeptPostOptions {
  /** Ties with no post behind them. */
  keepsListed: boolean;
  includeGone: boolean;
}

/** The rows of the ties that are kept, and those ties as the kept posts weigh them. */
async function keepTies(table: TieTable, test: DatedTest, keepsListed: boolean) {
  const [rows, weights] = [new Uint32Array(table.ties.length), new Uint32Array(table.ties.length)];
  const ties: PersonTie[] = [];
  await inRuns(0, table.ties.length, ([start, end]) => {
    for (let row = start; row < end; row++) {
      const size = table.posts.sizeOf(row);
      const count = table.posts.count(row, test);
      if (size === 0 ? !keepsListed : count === 0) continue;
      rows[ties.length] = row;
      weights[ties.length] = count || 1;
      ties.push(count === size ? (table.ties[row] as PersonTie) : reweighed(table, row, test));
    }
  });
  return { table, ties, weights, rows: rows.subarray(0, ties.length) };
}

type KeptTies = Awaited<ReturnType<typeof keepTies>>;

/** `numbers` has each node's place among the `order` people who are kept. */
function numbered({ table, rows, weights }: KeptTies, numbers: Uint32Array, order: number): NumberedTies {
  const { from, to, kinds } = table;
  const columns = new TieColumns(rows.length);
  for (let kept = 0; kept < rows.length; kept++) {
    const row = at(rows, kept);
    columns.add(
      at(numbers, from[row] as number),
      at(numbers, to[row] as number),
      kinds[row] as string,
      at(weights, kept),
    );
  }
  return columns.among(order);
}

/** People count only the posts that pass, and ties weigh only those. Whoever is left with neither goes. */
export async function keepPosts(
  { structure, everybody, graph }: Derivation,
  test: DatedTest,
  { keepsListed, includeGone }: KeptPostOptions,
): Promise<Graph | NumberedGraph> {
  const present = await keepTies(structure.tieTables.present, test, keepsListed);
  const gone = includeGone ? await keepTies(structure.tieTables.gone, test, keepsListed) : null;
  const isEnd = new Uint8Array(everybody.length);
  for (const { table, rows } of gone ? [present, gone] : [present]) {
    for (let kept = 0; kept < rows.length; kept++) {
      isEnd[table.from[at(rows, kept)] as number] = 1;
      isEnd[table.to[at(rows, kept)] as number] = 1;
    }
  }
  const people: Person[] = [];
  const [nodes, numbers] = [new Uint32Array(everybody.length), new Uint32Array(everybody.length)];
  await inRuns(0, everybody.length, ([start, end]) => {
    for (let node = start; node < end; node++) {
      const posts = structure.countedPosts.count(node, test);
      const person = everybody[node] as Person;
      if (!isEnd[node] && (posts === 0 || (person.gone && !includeGone))) continue;
      nodes[people.length] = node;
      numbers[node] = people.length;
      people.push(posts === person.posts ? person : { ...person, posts });
    }
  });
  const { ties } = present;
  if (gone) return withGone({ ...graph, people, ties, gone: { people: [], ties: gone.ties } });
  return { people, ties, nodes: nodes.subarray(0, people.length), ...numbered(present, numbers, people.length) };
}
