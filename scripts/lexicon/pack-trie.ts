import { HOMOGRAPH, NODE_SIZE, NOT_A_WORD, STEPS_PER_NAT } from '../../core/greek/lexicon/trie.ts';

export interface Entry {
  /** Folded letters. */
  key: string;
  cost: number;
  value: number;
}

export function toSteps(cost: number): number {
  return Math.min(NOT_A_WORD - 1, Math.round(cost * STEPS_PER_NAT));
}

/** Lays entries out as `Trie` reads them. Entries with one key become a chain of homographs, cheapest first. */
export function packTrie(entries: Entry[], alphabet: string): Uint32Array {
  const sorted = entries.toSorted((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : a.cost - b.cost));
  const nodes = new Uint32Array(NODE_SIZE * sorted.reduce((sum, { key }) => sum + key.length, 1));
  let used = NODE_SIZE;

  /** Fills a node from the entries that share its letters, and gives the lowest cost among them. */
  const fill = (node: number, [first, ...others]: Entry[], depth: number): number => {
    const word = first?.key.length === depth ? first : undefined;
    const branches = new Map<number, Entry[]>();
    for (const entry of word || !first ? others : [first, ...others]) {
      const letter = entry.key.length === depth ? HOMOGRAPH : alphabet.indexOf(entry.key.charAt(depth));
      const branch = branches.get(letter);
      if (branch) branch.push(entry);
      else branches.set(letter, [entry]);
    }
    const steps = word ? toSteps(word.cost) : NOT_A_WORD;
    let [letters, child, lowest] = [0, used, steps];
    nodes[node + 1] = child;
    used += NODE_SIZE * branches.size;
    for (const [letter, branch] of [...branches].sort((a, b) => a[0] - b[0])) {
      letters |= 1 << letter;
      lowest = Math.min(lowest, fill(child, branch, letter === HOMOGRAPH ? depth : depth + 1));
      child += NODE_SIZE;
    }
    nodes[node] = letters;
    nodes[node + 2] = steps | (lowest << 8) | ((word?.value ?? 0) << 16);
    return lowest;
  };

  fill(0, sorted, 0);
  return nodes.subarray(0, used);
}
