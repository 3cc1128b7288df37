import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** From 0 up to 1. */
export type Random = () => number;

const SEED = 2009;

/** Always the same sequence, so that one graph always gives one map and one estimate. */
export function seededRandom(): Random {
  const generator = xoroshiro128plus(SEED);
  return () => uniformFloat64(generator);
}

/** The numbers below `count`, shuffled by Fisher and Yates. */
export function shuffled(count: number, random: Random): Uint32Array {
  const numbers = new Uint32Array(count);
  for (let next = 0; next < count; next++) {
    const place = Math.floor(random() * (next + 1));
    numbers[next] = numbers[place] as number;
    numbers[place] = next;
  }
  return numbers;
}
