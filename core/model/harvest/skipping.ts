// What requests bring, and the kinds of address that a crawl skips because they bring nothing.

/** Posts that other pages show; a redirect to a known address; a login or a refusal; nothing about anybody. */
const BARREN_YIELDS = ['copy', 'redirect', 'login', 'nothing'] as const;
export type BarrenYield = (typeof BARREN_YIELDS)[number];

/**
 * The best that a request brought: a new person, field, tie or post; new sentences; new addresses of a kind that
 * brings those; or new addresses that may lead to some.
 */
export type Yield = 'people' | 'text' | 'links' | 'possible-links' | BarrenYield;

export function isBarren(brought: Yield): brought is BarrenYield {
  return BARREN_YIELDS.some((barren) => barren === brought);
}

export interface SkippedKind {
  id: number;
  site: string;
  /** Its path and query, with `#` for a number and `*` for any words. */
  pattern: string;
  exampleUrl: string;
  /** The words by which the site links the example, if any. */
  linkText: string | null;
  pages: number;
  /** How many were fetched, and brought nothing. */
  tried: number;
  cause: BarrenYield;
}
