/**
 * A trie in one typed array, so that loading it is one read. A node is three numbers: a bit for each letter that
 * goes on from it, the place of its first child, and its entry. A node's children lie side by side in letter order.
 */
export const NODE_SIZE = 3;
export const ROOT = 0;
/** No node has the root as its child. */
export const NO_NODE = 0;
/** The letter that leads from a word to the next one with the same letters, as from νόμος to νομός. */
export const HOMOGRAPH = -1;

/** A cost is −ln of a probability. Tables hold it in a byte. */
export const STEPS_PER_NAT = 10;
export const NOT_A_WORD = 255;

export function letterBit(letter: number): number {
  return 1 << (letter + 1);
}

export class Trie {
  constructor(private readonly nodes: Uint32Array) {}

  child(node: number, letter: number): number {
    const letters = this.nodes[node] ?? 0;
    const bit = letterBit(letter);
    if (!(letters & bit)) return NO_NODE;
    return (this.nodes[node + 1] ?? 0) + NODE_SIZE * countBits(letters & (bit - 1));
  }

  /** The node that these letters lead to from `node`. */
  follow(node: number, letters: readonly number[]): number {
    let reached = node;
    for (const letter of letters) {
      reached = this.child(reached, letter);
      if (reached === NO_NODE) break;
    }
    return reached;
  }

  /** Infinite where no word ends. */
  cost(node: number): number {
    const steps = (this.nodes[node + 2] ?? 0) & 0xff;
    return steps === NOT_A_WORD ? Infinity : steps / STEPS_PER_NAT;
  }

  /** The cost of the cheapest word at or below a node, by which a search gives up early. */
  lowestCost(node: number): number {
    return (((this.nodes[node + 2] ?? 0) >>> 8) & 0xff) / STEPS_PER_NAT;
  }

  /** Sixteen bits whose meaning is up to each trie. */
  value(node: number): number {
    return (this.nodes[node + 2] ?? 0) >>> 16;
  }
}

function countBits(bits: number): number {
  const twos = bits - ((bits >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
