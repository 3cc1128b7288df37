import type { Graph, PersonId } from '../model/graph/graph.ts';
import { METHODS, type Method } from '../model/pages/claims.ts';
import type { Reader } from '../store/database.ts';
import { removedPages } from '../store/decisions/removed.ts';
import { eachCurrentPage } from '../store/queries/claim-rows.ts';
import { lastVersionIdOf } from '../store/versions.ts';
import { compareText } from './collections.ts';
import { inRuns, inSlices } from './slices.ts';

interface Counts {
  people: number;
  ties: number;
}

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
  const countMethods = (methods: readonly Method[], what: keyof Counts) => {
    for (const counts of byMethod) if (methods.includes(counts.method)) counts[what]++;
  };
  const tiesFrom = new Map<PersonId, number>();
  const byKind = new Map<string, GraphTotals['byKind'][number]>();
  await inSlices(graph.ties, ({ from, methods, kind, weight }) => {
    const counts = byKind.get(kind) ?? { kind, ties: 0, weight: 0 };
    byKind.set(kind, counts);
    counts.ties++;
    counts.weight += weight;
    tiesFrom.set(from, (tiesFrom.get(from) ?? 0) + 1);
    countMethods(methods, 'ties');
  });
  let posts = 0;
  await inSlices(graph.people, ({ id, sites, methods, posts: written }) => {
    posts += written;
    countMethods(methods, 'people');
    for (const counts of sites.map(countsOf)) {
      counts.people++;
      counts.ties += tiesFrom.get(id) ?? 0;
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
