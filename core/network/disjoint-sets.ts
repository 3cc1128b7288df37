/** Union-find over the numbers below `size`, with path halving. */
export class DisjointSets {
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.#parents = new Int32Array(size).map((_, member) => member);
  }

  rootOf(member: number): number {
    const parents = this.#parents;
    let root = member;
    for (let parent = parents[root] ?? root; parent !== root; parent = parents[root] ?? root) {
      parents[root] = parents[parent] ?? parent;
      root = parent;
    }
    return root;
  }

  /** The root of `into` stays the root. */
  unite(member: number, into: number): void {
    this.#parents[this.rootOf(member)] = this.rootOf(into);
  }
}
