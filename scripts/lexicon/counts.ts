export class Frequencies<Key = string> extends Map<Key, number> {
  add(key: Key, amount = 1): void {
    this.set(key, this.of(key) + amount);
  }

  of(key: Key): number {
    return this.get(key) ?? 0;
  }

  total(): number {
    let total = 0;
    for (const count of this.values()) total += count;
    return total;
  }

  commonest(limit: number): Key[] {
    const ranked = [...this].sort((a, b) => b[1] - a[1]);
    return ranked.slice(0, limit).map(([key]) => key);
  }
}

/** Zipf's law: the share of running text that a word takes, from its index in a ranked list. */
export function shareAtRank(index: number): number {
  return 0.1 / (index + 3);
}
