import type { Graph } from '../model/graph/graph.ts';
import type { Counts } from '../model/graph/scene.ts';
import { METHODS, type Method } from '../model/pages/evidence.ts';
import type { Reader } from '../store/database.ts';
import { removedPages } from '../store/decisions/removed.ts';
import { lastVersionIdOf } from '../store/pages/versions.ts';
import { eachCurrentPage } from '../store/queries/claim-rows.ts';
import { compareText } from './collections.ts';
import { inRuns, inSlices } from './slices.ts';

/** A person counts on each of their sites, a tie on those of the person it starts from, and both under each method. */
export interface GraphTotals extends Counts {
  pages: number;
  /** By somebody: a guest with no name is nobody. */
  posts: number;
  bySite: (Counts & { site: string; pages: number })[];
  /** The commonest first. */
  byKind: { kind: string; ties: number; weight: number }[];
  byMethod: (Counts & { method: Method })[];
}

export async function totalsOf(graph: Graph, database: Reader): Promise<GraphTotals> {
  const bySite = new Map<string, GraphTotals['bySite'][number]>();
  const countsOf = (site: string) => {
    const counts = bySite.get(site) ?? { site, pages: 0, people: 0, ties: 0 };
    bySite.set(site, counts);
    return counts;
  };
  const removed = removedPages(database);
  await inRuns(0, lastVersionIdOf(database), (range) =>
    eachCurrentPage(database, range, ([, id, site]) => {
      if (!removed.has(id)) countsOf(site).pages++;
    }),
  );

  const byMethod = METHODS.map((method) => ({ method, people: 0, ties: 0 }));
  const countsByMethod = new Map(byMethod.map((counts) => [counts.method, counts]));
  const countMethods = (methods: readonly Method[], what: keyof Counts) => {
    for (const method of methods) (countsByMethod.get(method) as Counts)[what]++;
  };
  const byKind = new Map<string, GraphTotals['byKind'][number]>();
  await inSlices(graph.ties, ({ methods, kind, weight }) => {
    const counts = byKind.get(kind) ?? { kind, ties: 0, weight: 0 };
    if (counts.ties++ === 0) byKind.set(kind, counts);
    counts.weight += weight;
    countMethods(methods, 'ties');
  });
  let posts = 0;
  let row = 0;
  await inSlices(graph.people, ({ id, sites, methods, posts: written }) => {
    posts += written;
    // Ties are in the order of the people whom they start from.
    const firstRow = row;
    while (graph.ties[row]?.from === id) row++;
    countMethods(methods, 'people');
    for (const counts of sites.map(countsOf)) {
      counts.people++;
      counts.ties += row - firstRow;
    }
  });
  const sites = [...bySite.values()];
  return {
    pages: sites.reduce((sum, site) => sum + site.pages, 0),
    people: graph.people.length,
    ties: graph.ties.length,
    posts,
    byKind: [...byKind.values()].sort((one, other) => other.ties - one.ties || compareText(one.kind, other.kind)),
    bySite: sites.sort((one, other) => other.people - one.people || compareText(one.site, other.site)),
    byMethod: byMethod.filter(({ people, ties }) => people + ties > 0),
  };
}
