import type { HarvestStatus } from '../../model/harvest/harvest.ts';
import type { Claims } from '../../model/pages/claims.ts';
import type { PageRole } from '../../model/pages/site.ts';
import type { Trail } from '../../store/harvest/trails.ts';
import type { KindStanding } from '../waste/kind.ts';

/** From this priority up, a page is what the crawl is for, and a short budget is kept for such pages. */
export const WANTED = 1e9;

export interface FrontierPage {
  id: number;
  url: string;
  trail: Trail;
}

/** A page that has been read. One from an earlier run has its title for `text`. */
export interface ReadPage extends Pick<Claims, 'owner'> {
  id: number;
  text: string;
  /** Its links and leads. `isOwners` is 1 for a list or a file of the owner's. */
  targets: { id: number; url: string; text: string; isOwners: number }[];
  /** The keys of those who are tied to the owner here. */
  contacts: string[];
}

/** What the site's model says of such pages, or what the requests for them have brought. */
export type LearnedRole = PageRole | KindStanding;

export interface Strategy {
  /** Higher goes first. `roleOf` says what such a page has been learned to be. */
  priorityOf(candidate: FrontierPage, roleOf: () => LearnedRole | null): number;
  /** For a strategy that learns. Returns the ids of the pages whose priority has changed. */
  learn?(page: ReadPage): Iterable<number>;
  /** Hears of a page that was asked for and gave nothing to read. Returns what `learn` does. */
  miss?(pageId: number, movedTo?: number): Iterable<number>;
  sample?(): HarvestStatus['walk'];
}

export interface StrategyParts {
  /** From 0 up to 1. */
  random(): number;
  topic: string;
  isQueued(pageId: number): boolean;
}

/** Among pages that are otherwise equal, the one met first goes first. Less than 1. */
export function seniority({ id }: FrontierPage): number {
  return 1 / (1 + Math.log1p(id));
}
