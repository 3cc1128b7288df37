/** Made-up addresses of Greek news sites: long slugs of words at their natural frequencies, and names. */
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { toGreeklish } from '../core/greek/fold.ts';
import { rankedWords } from '../scripts/lexicon/sources.ts';

const SLUG_WORDS = 9;
/** Of the words in a slug, the shares that are English and that no list has. */
const [ENGLISH_SHARE, NAME_SHARE] = [0.05, 0.05];

export function* makeAddresses(count: number, hostCount: number): Generator<string> {
  const generator = xoroshiro128plus(1);
  const random = () => uniformFloat64(generator);
  const pickByZipf = (ranked: string[]) => ranked[Math.floor(ranked.length ** random()) - 1] ?? '';
  const pickEvenly = (words: string[]) => words[Math.floor(words.length * random())] ?? '';
  const [greek, english] = [rankedWords('greek'), rankedWords('english')];
  const word = () => {
    const kind = random();
    if (kind < ENGLISH_SHARE) return pickByZipf(english);
    if (kind < ENGLISH_SHARE + NAME_SHARE)
      return toGreeklish(pickEvenly(greek).slice(0, 4) + pickEvenly(greek).slice(-5));
    return toGreeklish(pickByZipf(greek));
  };
  const hosts = Array.from({ length: hostCount }, () => toGreeklish(pickEvenly(greek) + pickEvenly(greek)));
  for (let index = 0; index < count; index++) {
    const slug = Array.from({ length: SLUG_WORDS }, word).join('-');
    yield `https://www.${hosts[index % hostCount]}.gr/${word()}/${100_000 + index}/${slug}`;
  }
}
