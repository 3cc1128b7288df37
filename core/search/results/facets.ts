import type { FacetValue, QueryField, SiteTerms } from '../../model/search.ts';
import type { CataloguedPage } from '../catalogue.ts';

const FACET_VALUES = 12;
const TOP_TERMS = 40;
const TERMS_A_SITE = 10;
const SITES_WITH_TERMS = 50;

/** Counts results and not pages: a page and its copies count once for a value. */
class FacetCounts {
  readonly #counts = new Map<string, { pages: number }>();
  readonly #counted = new Set<string>();

  add(value: string, { original, hasCopies }: CataloguedPage): void {
    if (hasCopies) {
      const key = `${original} ${value}`;
      if (this.#counted.has(key)) return;
      this.#counted.add(key);
    }
    const count = this.#counts.get(value);
    if (count) count.pages++;
    else this.#counts.set(value, { pages: 1 });
  }

  top(field: QueryField, count: number, weightOf = (_value: string, pages: number) => pages): FacetValue[] {
    return [...this.#counts]
      .map(([value, { pages }]) => ({ value, pages, weight: weightOf(value, pages) }))
      .sort((one, other) => other.weight - one.weight || other.pages - one.pages)
      .slice(0, count)
      .sort((one, other) => other.pages - one.pages)
      .map(({ value, pages }) => ({ field, value, pages }));
  }
}

export function facetsOf(entries: readonly CataloguedPage[]): FacetValue[] {
  const [has, types, sites, languages] = [new FacetCounts(), new FacetCounts(), new FacetCounts(), new FacetCounts()];
  for (const entry of entries) {
    if (entry.hasPeople) has.add('people', entry);
    for (const type of entry.types) types.add(type, entry);
    sites.add(entry.site, entry);
    languages.add(entry.language, entry);
  }
  return [
    ...has.top('has', FACET_VALUES),
    ...types.top('type', FACET_VALUES),
    ...sites.top('site', FACET_VALUES),
    ...languages.top('lang', FACET_VALUES),
  ];
}

/** Every page of a site has the words of its host, so those weigh as one page a site. */
function topTerms(entries: readonly CataloguedPage[], count: number): FacetValue[] {
  const tally = new FacetCounts();
  const users = new Map<string, Set<string | number>>();
  for (const entry of entries) {
    for (const [word, isOnlyInHost] of entry.document.terms) {
      tally.add(word, entry);
      users.set(word, (users.get(word) ?? new Set<string | number>()).add(isOnlyInHost ? entry.site : entry.original));
    }
  }
  return tally.top('term', count, (word) => users.get(word)?.size ?? 0);
}

/** The commonest words in the pages' addresses: overall, and on each of the largest sites. */
export function termsOf(entries: readonly CataloguedPage[]): {
  overall: FacetValue[];
  sites: SiteTerms[];
  siteCount: number;
} {
  const bySite = new Map<string, CataloguedPage[]>();
  for (const entry of entries) if (!bySite.get(entry.site)?.push(entry)) bySite.set(entry.site, [entry]);
  const sites = [...bySite]
    .map(([site, own]) => ({ site, own, pages: new Set(own.map(({ original }) => original)).size }))
    .sort((one, other) => other.pages - one.pages)
    .slice(0, SITES_WITH_TERMS)
    .map(({ site, own, pages }) => ({ site, pages, terms: topTerms(own, TERMS_A_SITE) }));
  return { overall: topTerms(entries, TOP_TERMS), sites, siteCount: bySite.size };
}
