import type { LoggedDecision } from '../../model/decisions/decision.ts';
import type { Person, PersonTie } from '../../model/graph/graph.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import type { KnownAccount, PageVersion } from '../claims/accounts.ts';
import type { ClaimIndex } from '../claims/claim-index.ts';
import type { FetchOutcomes } from '../claims/fetch-outcomes.ts';
import { once } from '../collections.ts';
import { indexNames, type NameIndex } from '../directory/name-index.ts';
import type { Identity } from '../identity/resolve.ts';
import { type Suggestion, suggest } from '../identity/suggestions.ts';
import { inSlices } from '../slices.ts';
import type { PostRows } from '../talk/post-rows.ts';
import type { KnownPost } from '../talk/posts.ts';
import type { KnownTalk } from '../talk/talk.ts';
import { CoverageReader } from './coverage.ts';
import { type Accounts, gatherAccounts, personOf } from './people.ts';
import { numberPosts } from './posts.ts';
import { rejectedIn } from './rejected.ts';
import { StockNames } from './stock-names.ts';
import type { TieTable } from './tie-table.ts';
import { deriveTies, type NodeIndex } from './ties.ts';

/** Who is who and who knows whom: all of the graph but the analyst's tags, notes and names. */
export interface GraphStructure extends NodeIndex {
  identity: Identity;
  /** For each of `people`, present or gone. */
  accounts: readonly Accounts[];
  /** For each of `people`, what they wrote, present or gone. */
  posts: readonly (readonly KnownPost[])[];
  /** For each of `people`, the posts that `Person.posts` counts. */
  countedPosts: PostRows;
  ties: { present: readonly PersonTie[]; gone: readonly PersonTie[] };
  /** The same ties, with their nodes and posts. */
  tieTables: { present: TieTable; gone: TieTable };
  /** By version id. The pages of removed sites are missing. */
  versions: readonly (PageVersion | undefined)[];
  nameIndex(): Promise<NameIndex>;
  suggestions(): Promise<Suggestion[]>;
}

export async function deriveStructure(
  claimIndex: ClaimIndex,
  outcomes: FetchOutcomes,
  { identity, talk }: { identity: Identity; talk: KnownTalk },
  log: readonly LoggedDecision[],
): Promise<GraphStructure> {
  const rejected = await rejectedIn(identity, log);
  const accounts = await gatherAccounts(identity, [...rejected, ...identity.nobodies, ...talk.standIns]);

  const coverage = new CoverageReader(outcomes, claimIndex.pagesRead);
  const stockNames = await StockNames.among(identity.accounts);
  const nodes = new Int32Array(claimIndex.accounts.length).fill(-1);
  const people: Person[] = [];
  await inSlices(accounts, (own) => {
    for (const { id } of own) nodes[id] = people.length;
    people.push(personOf(own, identity, coverage, stockNames));
  });
  const nodeOf = (account: Pick<KnownAccount, 'id'> | undefined) => nodes[account?.id ?? -1] ?? -1;
  const nodeIndex = { people, nodeOf, nodeOfKey: (key: AccountKey) => nodeOf(identity.find(key)) };
  const { posts, countedPosts } = await numberPosts(talk, nodeIndex);
  const { present, gone } = await deriveTies(claimIndex.versions, posts, nodeIndex, log);
  return {
    ...nodeIndex,
    posts,
    countedPosts,
    identity,
    accounts,
    versions: claimIndex.versions,
    ties: { present: present.ties, gone: gone.ties },
    tieTables: { present, gone },
    nameIndex: once(() => indexNames(people)),
    suggestions: once(() => suggest(identity, nodeIndex, accounts)),
  };
}
