// Which site some pages came from, when neither they nor their folder say.

import { getDomainWithoutSuffix } from 'tldts';
import { decodePath } from '../files/name-bytes.ts';
import { absoluteLinks, isRelative, type TreeFile, targetOf } from './tree.ts';
import { wgetAddress, withoutHtml } from './wget.ts';

export interface SiteGuess {
  base: string;
  /** Good enough to use when nobody can be asked. */
  isSure: boolean;
}

interface Candidate {
  addresses: Set<string>;
  pages: Set<TreeFile>;
  /** For each link that leads to something the copy has too, what stands before that. */
  bases: Map<string, Set<string>>;
}

const firstName = (path: string) => withoutHtml(wgetAddress(path).split(/[/?]/, 1)[0] ?? '');
const letters = (text: string) => text.toLowerCase().replace(/[^a-z\d]/g, '');

/** What the top of the copy holds, or is linked to as if it did. */
function topNames(top: string, pages: readonly TreeFile[]): Set<string> {
  const paths = pages.flatMap(({ treePath, links = [] }) => [
    treePath,
    ...links.filter(isRelative).map((link) => targetOf(treePath, link)),
  ]);
  const names = paths.filter((path) => path.startsWith(`${top}/`)).map((path) => firstName(path.slice(top.length + 1)));
  return new Set(names.filter((name) => !/^(?:index\.\w+)?$/.test(name)));
}

/** A copier leaves absolute the links to what it did not fetch, so a site's pages still name their own host. */
export function guessSite(top: string, pages: readonly TreeFile[]): SiteGuess | null {
  const names = topNames(top, pages);
  const candidates = new Map<string, Candidate>();
  for (const page of pages) {
    for (const url of absoluteLinks(page)) {
      const candidate = candidates.get(url.origin) ?? { addresses: new Set(), pages: new Set(), bases: new Map() };
      candidates.set(url.origin, candidate);
      candidate.addresses.add(url.pathname + url.search);
      candidate.pages.add(page);
      const segments = url.pathname.split('/').slice(1, 4);
      const at = segments.findIndex((segment) => names.has(withoutHtml(decodePath(segment))));
      const base = [url.origin, ...segments.slice(0, at), ''].join('/');
      if (at >= 0) candidate.bases.set(base, (candidate.bases.get(base) ?? new Set()).add(segments[at] ?? ''));
    }
  }
  const titles = pages.flatMap(({ links, title = '' }) => (links ? letters(title) : []));
  const isNamed = (origin: string) => {
    const name = letters(getDomainWithoutSuffix(origin) ?? '');
    const inTitles = titles.filter((title) => title.includes(name)).length;
    return name.length > 2 && (letters(top.slice(top.lastIndexOf('/'))).includes(name) || 2 * inTitles > titles.length);
  };
  const guesses = [...candidates].map(([origin, { addresses, pages: linking, bases }]) => {
    const [base = `${origin}/`, shared] = [...bases].sort(([, one], [, other]) => other.size - one.size)[0] ?? [];
    const fits = shared?.size ?? 0;
    const named = isNamed(origin);
    const score = Math.sqrt(addresses.size * linking.size) * (1 + Math.min(fits, 5)) * (named ? 20 : 1);
    return { base, score, isSure: fits >= (named ? 1 : 4) };
  });
  const [best] = guesses.sort((one, other) => other.score - one.score);
  return best ? { base: best.base, isSure: best.isSure } : null;
}
