import fc from 'fast-check';
import { expect, it } from 'vitest';
import { indexesOf, LATIN_LETTERS } from '../../core/greek/lexicon/alphabet.ts';
import { HOMOGRAPH, NO_NODE, ROOT, Trie } from '../../core/greek/lexicon/trie.ts';
import { packTrie } from './pack-trie.ts';

it('gives back every entry, homographs cheapest first, and the lowest cost of all', () => {
  const entry = fc.record({
    key: fc.string({ unit: fc.constantFrom(...'abz'), minLength: 1, maxLength: 4 }),
    cost: fc.nat(25),
    value: fc.nat(0xffff),
  });
  const holds = (entries) => {
    const trie = new Trie(packTrie(entries, LATIN_LETTERS));
    for (const { key } of entries) {
      const found = [];
      for (
        let node = trie.follow(ROOT, indexesOf(key, LATIN_LETTERS));
        node !== NO_NODE;
        node = trie.child(node, HOMOGRAPH)
      ) {
        found.push({ key, cost: trie.cost(node), value: trie.value(node) });
      }
      expect(found).toEqual(entries.filter((other) => other.key === key).sort((a, b) => a.cost - b.cost));
    }
    expect(trie.lowestCost(ROOT)).toBe(Math.min(...entries.map(({ cost }) => cost)));
    expect(trie.child(ROOT, LATIN_LETTERS.indexOf('c'))).toBe(NO_NODE);
  };
  fc.assert(fc.property(fc.array(entry, { minLength: 1 }), holds), { seed: 1 });
});
