import type { KindCounts } from '../model/pages/site-reading.ts';
import type { Reader } from '../store/database.ts';
import { accountIdsOn } from '../store/queries/page-accounts.ts';
import type { KnownAccount, PageVersion } from './claims/accounts.ts';
import type { GraphStructure } from './derive/derive.ts';
import { inSlices } from './slices.ts';
import { talkTiesOf } from './talk/ties.ts';

/** What each group of versions gave the graph. Whatever several groups show counts in each of them. */
export async function tallyOf(
  database: Reader,
  structure: GraphStructure,
  groups: readonly number[][],
): Promise<KindCounts[]> {
  const { nodeOf, versions, posts } = structure;
  const found = groups.map((versionIds) => ({ versionIds, posts: 0, ties: new Set<string>() }));
  const byVersion = new Map(found.flatMap((group) => group.versionIds.map((id) => [id, group] as const)));
  const addTie = (from: number, { to, kind, version }: { to: KnownAccount; kind: string; version: PageVersion }) => {
    const node = nodeOf(to);
    if (from >= 0 && node >= 0 && from !== node) byVersion.get(version.versionId)?.ties.add(`${from} ${node} ${kind}`);
  };
  await inSlices(groups.flat(), (versionId) => {
    for (const tie of versions[versionId]?.ties ?? []) addTie(nodeOf(tie.from), tie);
  });
  await inSlices([...posts.entries()], ([node, own]) => {
    for (const post of own) {
      const shownIn = new Set(post.copies.flatMap(({ part }) => byVersion.get(part.version.versionId) ?? []));
      for (const group of shownIn) group.posts++;
      if (shownIn.size > 0) for (const tie of talkTiesOf(post)) addTie(node, tie);
    }
  });
  return found.map(({ versionIds, posts, ties }) => {
    const nodes = accountIdsOn(database, versionIds).map((id) => nodeOf({ id }));
    return { people: new Set(nodes.filter((node) => node >= 0)).size, posts, ties: ties.size };
  });
}
