// Traps that show only in what they give: pages of one shape that say nothing new, each linking to more.

import type { ReachedPage } from '../../store/harvest/trails.ts';
import { withRouteAsPath } from '../../url/normalise.ts';

/** Barren pages in a row, of a shape that looks like a calendar, a sort order or a filter. */
export const MAX_BARREN_VIEWS = 30;
/** Of any other shape, whose pages may rightly differ in nothing but numbers. */
const MAX_BARREN_PAGES = 1_000;

const LIKE_A_CALENDAR = /\b(?:19|2\d)\d\d[-/]\d\d?\b|\b(?:cal|calendar|[hi]merologio|year|month|week|day|date)\b/i;
const LIKE_A_VIEW = /\?.*(?:&|=[^&]*[^\d&])/;

/** Parts with a digit count as one, and so do all queries. */
function shapeOf(url: string): string {
  return url.replace(/\?.*/, '?').replace(/(?<!\/)\/[^/?\d]*\d[^/?]*/g, '/#');
}

export class Traps {
  readonly #shapes = new Map<string, { gists: Set<number>; barrenInARow: number }>();
  readonly #shapeOfBarren = new Map<number, string>();

  /** A page is barren if it names nobody new, and one of its shape had the same words, order and numbers aside. */
  note({ id, url }: ReachedPage, gist: number, hasNewPeople: boolean): void {
    const name = shapeOf(url);
    const shape = this.#shapes.get(name) ?? { gists: new Set(), barrenInARow: 0 };
    this.#shapes.set(name, shape);
    const isBarren = !hasNewPeople && shape.gists.has(gist);
    shape.gists.add(gist);
    shape.barrenInARow = isBarren ? shape.barrenInARow + 1 : 0;
    if (isBarren) this.#shapeOfBarren.set(id, name);
  }

  /** Only what a barren page led to can be caught, so a page that an index names is always fetched. */
  catches({ url, trail }: ReachedPage): boolean {
    const name = trail.role === 'link' && trail.parentId !== null && this.#shapeOfBarren.get(trail.parentId);
    if (!name || name !== shapeOf(url)) return false;
    const { pathname, search } = withRouteAsPath(url);
    const isView = LIKE_A_CALENDAR.test(pathname + search) || LIKE_A_VIEW.test(search);
    return (this.#shapes.get(name)?.barrenInARow ?? 0) >= (isView ? MAX_BARREN_VIEWS : MAX_BARREN_PAGES);
  }
}
