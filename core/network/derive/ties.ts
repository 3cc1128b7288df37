import type { LoggedDecision } from '../../model/decisions/decision.ts';
import type { Person } from '../../model/graph/graph.ts';
import type { AccountKey } from '../../model/pages/evidence.ts';
import type { ClaimedTie, KnownAccount, PageVersion } from '../claims/accounts.ts';
import { added, compareText, NONE } from '../collections.ts';
import { methodsIn } from '../method-set.ts';
import { inSlices, slicer } from '../slices.ts';
import type { KnownPost } from '../talk/posts.ts';
import { talkTiesOf } from '../talk/ties.ts';
import { countContacts } from './contacts.ts';
import { type NumberedTie, TieTable } from './tie-table.ts';

/** Finds a person's place in `people`, or -1. */
export interface NodeIndex {
  people: readonly Person[];
  nodeOf(account: Pick<KnownAccount, 'id'>): number;
  nodeOfKey(key: AccountKey): number;
}

/** A sighting of a tie, in a list or in a post. */
type TieClaim = Omit<ClaimedTie, 'from'> & { post?: KnownPost };

/** The analyst's last word on a tie. */
interface TieDecision {
  to: number;
  kind: string;
  isAdded: boolean;
  madeAt: number;
}

function rulingsByNode(
  decisions: readonly LoggedDecision[],
  { nodeOfKey }: NodeIndex,
): Map<number, Map<string, TieDecision>> {
  const rulings = new Map<number, Map<string, TieDecision>>();
  for (const { decision, madeAt } of decisions) {
    if (decision.kind !== 'add-tie' && decision.kind !== 'reject-tie') continue;
    const { kind } = decision.tie;
    const [from, to] = [nodeOfKey(decision.tie.from), nodeOfKey(decision.tie.to)];
    if (from < 0 || to < 0 || from === to) continue;
    const own = rulings.get(from) ?? new Map<string, TieDecision>();
    rulings.set(from, own.set(`${to} ${kind}`, { to, kind, isAdded: decision.kind === 'add-tie', madeAt }));
  }
  return rulings;
}

function earlier(one: string | null, other: string | null): string | null {
  return one === null || (other !== null && other < one) ? other : one;
}

function later(one: string | null, other: string | null): string | null {
  return one === null || (other !== null && other > one) ? other : one;
}

/** One tie from all its sightings. While any is present, only those say how it was found. */
function tieOf(from: Person, to: Person, kind: string, claims: readonly TieClaim[]): Omit<NumberedTie, 'to'> {
  const isShown = claims.some(({ version }) => version.present);
  let posts: readonly KnownPost[] = NONE;
  let firstPostDate: string | null = null;
  let lastPostDate: string | null = null;
  let methods = 0;
  let confidence = 0;
  let firstSeenAt = Number.POSITIVE_INFINITY;
  let lastSeenAt = 0;
  for (const claim of claims) {
    firstSeenAt = Math.min(firstSeenAt, claim.version.firstSeenAt);
    lastSeenAt = Math.max(lastSeenAt, claim.version.lastSeenAt);
    if (claim.version.present !== isShown) continue;
    methods |= claim.methods;
    confidence = Math.max(confidence, claim.confidence);
    // The claims of one post's copies stand together.
    if (!claim.post || claim.post === posts.at(-1)) continue;
    posts = added(posts, claim.post);
    firstPostDate = earlier(firstPostDate, claim.post.date);
    lastPostDate = later(lastPostDate, claim.post.date);
  }
  const tie = {
    from: from.id,
    to: to.id,
    kind,
    methods: methodsIn(methods),
    confidence,
    firstSeenAt,
    lastSeenAt,
    // A present post may answer somebody whom only a gone page names.
    gone: !isShown || to.gone,
    byHand: false,
    weight: posts.length || 1,
    firstPostDate,
    lastPostDate,
  };
  return { tie, posts };
}

function tiesFrom(from: Person, claims: TieClaim[], { people, nodeOf }: NodeIndex): NumberedTie[] {
  const compare = (one: TieClaim, other: TieClaim) =>
    nodeOf(one.to) - nodeOf(other.to) || compareText(one.kind, other.kind);
  claims.sort(compare);
  const ties: NumberedTie[] = [];
  let start = 0;
  claims.forEach((claim, index) => {
    const next = claims[index + 1];
    if (next && compare(claim, next) === 0) return;
    const to = nodeOf(claim.to);
    const other = people[to];
    if (other) {
      const { tie, posts } = tieOf(from, other, claim.kind, claims.slice(start, index + 1));
      ties.push({ to, tie, posts });
    }
    start = index + 1;
  });
  return ties;
}

function ruleOn(
  from: Person,
  found: NumberedTie[],
  rulings: Map<string, TieDecision>,
  { people }: NodeIndex,
): NumberedTie[] {
  const ties = new Map(found.map((numbered) => [`${numbered.to} ${numbered.tie.kind}`, numbered]));
  for (const [name, { to, kind, isAdded, madeAt }] of rulings) {
    const other = people[to];
    const { tie: known, posts = NONE } = ties.get(name) ?? {};
    ties.delete(name);
    if (!isAdded || !other) continue;
    const unseen = {
      ...tieOf(from, other, kind, NONE).tie,
      firstSeenAt: known?.firstSeenAt ?? madeAt,
      lastSeenAt: madeAt,
    };
    const tie = { ...(known?.gone === false ? known : unseen), confidence: 1, byHand: true };
    ties.set(name, { to, tie: { ...tie, gone: from.gone || other.gone }, posts: known?.gone === false ? posts : NONE });
  }
  return [...ties.values()].sort((one, other) => one.to - other.to || compareText(one.tie.kind, other.tie.kind));
}

/** The ties between people, in order. It also fills in each person's counts of contacts. */
export async function deriveTies(
  versions: readonly (PageVersion | undefined)[],
  posts: readonly (readonly KnownPost[])[],
  nodeIndex: NodeIndex,
  decisions: readonly LoggedDecision[],
): Promise<{ present: TieTable; gone: TieTable }> {
  const { people, nodeOf } = nodeIndex;
  const claimsByNode = people.map((): ClaimedTie[] => []);
  await inSlices(versions, (version) => {
    for (const claim of version?.ties ?? NONE) {
      const from = nodeOf(claim.from);
      const to = nodeOf(claim.to);
      if (from >= 0 && to >= 0 && from !== to) claimsByNode[from]?.push(claim);
    }
  });
  const rulings = rulingsByNode(decisions, nodeIndex);
  const ties = { present: new TieTable(), gone: new TieTable() };
  const contacts: number[][] = [];
  const giveWay = slicer();
  for (const [node, person] of people.entries()) {
    const claims: TieClaim[] = [...(claimsByNode[node] ?? NONE)];
    for (const post of posts[node] ?? NONE) {
      for (const claim of talkTiesOf(post)) if (nodeOf(claim.to) !== node) claims.push(claim);
    }
    const found = tiesFrom(person, claims, nodeIndex);
    const own = rulings.get(node);
    const nodes: number[] = [];
    for (const numbered of own ? ruleOn(person, found, own, nodeIndex) : found) {
      const { to, tie } = numbered;
      (tie.gone ? ties.gone : ties.present).add(node, numbered);
      if (!tie.gone && nodes.at(-1) !== to) nodes.push(to);
    }
    contacts.push(nodes);
    countContacts(people, node, contacts);
    // Somebody with thousands of posts fills a slice alone.
    const rest = giveWay();
    if (rest) await rest;
  }
  return ties;
}
