import { HOMOGRAPH, letterBit, NODE_SIZE, NOT_A_WORD, STEPS_PER_NAT } from '../../core/greek/lexicon/trie.ts';

export interface TrieEntry {
  /** Folded letters. */
  key: string;
  cost: number;
  value: number;
}

export function toSteps(cost: number): number {
  return Math.min(NOT_A_WORD - 1, Math.round(cost * STEPS_PER_NAT));
}

/** Lays entries out as `Trie` reads them. Entries with one key become a chain of homographs, cheapest first. */
export function packTrie(entries: TrieEntry[], alphabet: string): Uint32Array {
  const sorted = entries.toSorted((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : a.cost - b.cost));
  const nodes = new Uint32Array(NODE_SIZE * sorted.reduce((sum, { key }) => sum + key.length, 1));
  let used = NODE_SIZE;

  /** Fills a node from the run of entries that share its letters, and gives the lowest cost among them. */
  const fill = (node: number, from: number, to: number, depth: number): number => {
    const letterAt = (index: number) => sorted[index]?.key.charAt(depth) ?? '';
    const word = letterAt(from) ? undefined : sorted[from];
    const starts: number[] = [];
    for (let index = word ? from + 1 : from; index < to; index++) {
      if (starts.length === 0 || letterAt(index) !== letterAt(index - 1)) starts.push(index);
    }
    const steps = word ? toSteps(word.cost) : NOT_A_WORD;
    const firstChild = used;
    let [letters, lowest] = [0, steps];
    used += NODE_SIZE * starts.length;
    starts.forEach((start, branch) => {
      const letter = letterAt(start);
      letters |= letterBit(letter ? alphabet.indexOf(letter) : HOMOGRAPH);
      const child = firstChild + NODE_SIZE * branch;
      lowest = Math.min(lowest, fill(child, start, starts[branch + 1] ?? to, depth + letter.length));
    });
    nodes[node] = letters;
    nodes[node + 1] = firstChild;
    nodes[node + 2] = steps | (lowest << 8) | ((word?.value ?? 0) << 16);
    return lowest;
  };

  fill(0, 0, sorted.length, 0);
  return nodes.subarray(0, used);
}
