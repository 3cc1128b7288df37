import type { JoinReason, SuggestionReason } from '../../model/graph/identity.ts';
import type { Place } from '../../model/pages/evidence.ts';
import { hasOwnPage, type KnownAccount, type PageVersion } from '../claims/accounts.ts';
import { compareText } from '../collections.ts';
import { DisjointSets } from '../disjoint-sets.ts';
import { inSlices, sortInSlices } from '../slices.ts';

/** Something that speaks for two accounts being one person. */
export interface IdentityLink<Reason> {
  one: KnownAccount;
  other: KnownAccount;
  reason: Reason;
  /** Where it can be seen. */
  spots: readonly { version: PageVersion; place?: Place | null }[];
}

export type Join = IdentityLink<JoinReason>;
/** Too weak to join. With a claim or a redirect, `one` makes it. */
export type Hint = IdentityLink<SuggestionReason>;

export function compareLinks(first: IdentityLink<string>, second: IdentityLink<string>): number {
  return (
    compareText(first.one.key, second.one.key) ||
    compareText(first.other.key, second.other.key) ||
    compareText(first.reason, second.reason)
  );
}

/** Disjoint sets of accounts, which never unite what the analyst has set apart. */
export class Groups {
  /** The joins that united two groups, so that every merge can say why. */
  readonly joins: Join[] = [];
  readonly #sets: DisjointSets;
  readonly #rootsWithPage = new Set<number>();
  readonly #rootsWithAddress = new Set<number>();
  /** For each root, the splits that it is in: `n` on one side of the nth, and `-n` on the other. */
  readonly #sides = new Map<number, Set<number>>();
  #splitCount = 0;

  constructor(idCount: number) {
    this.#sets = new DisjointSets(idCount);
  }

  rootOf({ id }: KnownAccount): number {
    return this.#sets.rootOf(id);
  }

  together(one: KnownAccount, other: KnownAccount): boolean {
    return this.rootOf(one) === this.rootOf(other);
  }

  /** Whether any account in this one's group has a page of its own. */
  hasPage(account: KnownAccount): boolean {
    return hasOwnPage(account) || this.#rootsWithPage.has(this.rootOf(account));
  }

  /** Whether any account in this one's group has an address. */
  hasAddress(account: KnownAccount): boolean {
    return account.loose !== null || this.#rootsWithAddress.has(this.rootOf(account));
  }

  /** Whether its group is more than a name. */
  isPlaced(account: KnownAccount): boolean {
    return this.hasPage(account) || this.hasAddress(account);
  }

  areSetApart(one: KnownAccount, other: KnownAccount): boolean {
    const [sides, others] = [this.#sides.get(this.rootOf(one)), this.#sides.get(this.rootOf(other))];
    return Boolean(sides && others && [...sides].some((side) => others.has(-side)));
  }

  /** Does nothing if the two sides already meet. */
  setApart(some: readonly KnownAccount[], others: readonly KnownAccount[]): void {
    const roots = new Set(some.map((account) => this.rootOf(account)));
    if (others.some((account) => roots.has(this.rootOf(account)))) return;
    const split = ++this.#splitCount;
    for (const root of roots) this.#addSides(root, [split]);
    for (const account of others) this.#addSides(this.rootOf(account), [-split]);
  }

  join(join: Join): void {
    const { one, other } = join;
    if (this.together(one, other) || this.areSetApart(one, other)) return;
    const [absorbed, root] = [this.rootOf(one), this.rootOf(other)];
    if (this.hasPage(one) || this.hasPage(other)) this.#rootsWithPage.add(root);
    if (this.hasAddress(one) || this.hasAddress(other)) this.#rootsWithAddress.add(root);
    const sides = this.#sides.get(absorbed);
    if (sides) this.#addSides(root, sides);
    this.#sets.unite(absorbed, root);
    this.joins.push(join);
  }

  /** In an order of their own: where a split lets only one of two joins stand, arrival must not choose which. */
  async joinAll(joins: Join[]): Promise<void> {
    await inSlices(await sortInSlices(joins, compareLinks), (join) => this.join(join));
  }

  #addSides(root: number, sides: Iterable<number>): void {
    const known = this.#sides.get(root) ?? new Set();
    for (const side of sides) known.add(side);
    this.#sides.set(root, known);
  }
}
