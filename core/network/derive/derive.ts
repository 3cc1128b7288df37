import type { LoggedDecision } from '../../model/decisions/decision.ts';
import type { Person, PersonTie } from '../../model/graph/graph.ts';
import type { AccountKey } from '../../model/pages/claims.ts';
import { once } from '../collections.ts';
import { indexNames, type NameIndex } from '../directory/name-index.ts';
import type { Identity } from '../identity/resolve.ts';
import { type Suggestion, suggest } from '../identity/suggestions.ts';
import type { Entry, Sheet } from '../ledger/entries.ts';
import type { Fates } from '../ledger/fates.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Shape } from '../measures/shape.ts';
import { inSlices } from '../slices.ts';
import type { PostRows } from '../talk/post-rows.ts';
import type { KnownPost } from '../talk/posts.ts';
import type { Talk } from '../talk/talk.ts';
import { CoverageReader } from './coverage.ts';
import { type Accounts, gatherAccounts, personOf } from './people.ts';
import { seatPosts } from './posts.ts';
import { rejectedIn } from './rejected.ts';
import type { TieTable } from './tie-table.ts';
import { deriveTies, type Seating } from './ties.ts';

/** Who is who and who knows whom: all of the graph but the analyst's tags, notes and names. */
export interface Structure extends Seating {
  identity: Identity;
  /** For each of `people`, present or gone. */
  accounts: readonly Accounts[];
  /** For each of `people`, what they wrote, present or gone. */
  posts: readonly (readonly KnownPost[])[];
  /** For each of `people`, the posts that `Person.posts` counts. */
  countedPosts: PostRows;
  /** `shape` is the present ties by seat, which spares the map a look-up of every end. */
  ties: { present: readonly PersonTie[]; gone: readonly PersonTie[]; shape: Shape };
  /** The same ties, with their seats and posts. */
  tieTables: { present: TieTable; gone: TieTable };
  /** By version id. The pages of removed sites are missing. */
  sheets: readonly (Sheet | undefined)[];
  nameIndex(): Promise<NameIndex>;
  suggestions(): Promise<Suggestion[]>;
}

export async function deriveStructure(
  ledger: Ledger,
  fates: Fates,
  { identity, talk }: { identity: Identity; talk: Talk },
  log: readonly LoggedDecision[],
): Promise<Structure> {
  const rejected = await rejectedIn(identity, log);
  const accounts = await gatherAccounts(identity, [...rejected, ...identity.nobodies, ...talk.standIns]);

  const coverage = new CoverageReader(fates, ledger.pagesRead);
  const seats = new Int32Array(ledger.entries.length).fill(-1);
  const people: Person[] = [];
  await inSlices(accounts, (own) => {
    for (const { id } of own) seats[id] = people.length;
    people.push(personOf(own, identity, coverage));
  });
  const seatOf = (entry: Pick<Entry, 'id'> | undefined) => seats[entry?.id ?? -1] ?? -1;
  const seating = { people, seatOf, seatOfKey: (key: AccountKey) => seatOf(identity.find(key)) };
  const { posts, countedPosts } = await seatPosts(talk, seating);
  const { present, gone, shape } = await deriveTies(ledger.sheets, posts, seating, log);
  return {
    ...seating,
    posts,
    countedPosts,
    identity,
    accounts,
    sheets: ledger.sheets,
    ties: { present: present.ties, gone: gone.ties, shape },
    tieTables: { present, gone },
    nameIndex: once(() => indexNames(people)),
    suggestions: once(() => suggest(identity, seating, accounts)),
  };
}
