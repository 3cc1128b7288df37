// Kleinberg's base set: the best results, the pages that they link to, and some of those that link to them.

import type { Catalogue, CataloguedPage } from '../catalogue.ts';
import { hits } from './link-analysis.ts';

export const ROOT_PAGES = 200;
const LINKING_PAGES_A_ROOT = 50;
const SHOWN = 10;
/** Below this share of the best score, a page is outside the community that HITS found. */
const MIN_SCORE = 0.01;
/** A page that more than this share of its site links to is in the site's menu. */
const MENU_SHARE = 0.5;
const MIN_MENU_LINKS = 4;

export interface LinkScore {
  versionId: number;
  score: number;
  /** To or from the other pages of the neighbourhood. */
  links: number;
}

function baseSet({ links }: Catalogue, roots: CataloguedPage[]): number[] {
  const room = new Uint8Array(links.length);
  const ordinals = new Set(roots.flatMap(({ ordinal }) => [ordinal, ...(links[ordinal] ?? [])]));
  for (const { ordinal } of roots) room[ordinal] = LINKING_PAGES_A_ROOT;
  for (const [from, targets] of links.entries()) {
    for (const to of targets) {
      if (!room[to]) continue;
      room[to]--;
      ordinals.add(from);
    }
  }
  return [...ordinals];
}

/** Kleinberg drops every link within a site, which would leave nothing of a forum. Only its menus go here. */
function withoutMenus(links: Int32Array[], sites: string[]): Int32Array[] {
  const sizes = new Map<string | undefined, number>();
  const fromOwnSite = new Int32Array(links.length);
  for (const [from, targets] of links.entries()) {
    sizes.set(sites[from], (sizes.get(sites[from]) ?? 0) + 1);
    for (const to of targets) if (sites[to] === sites[from]) fromOwnSite[to] = (fromOwnSite[to] ?? 0) + 1;
  }
  const inMenu = fromOwnSite.map((count, page) =>
    Number(count >= MIN_MENU_LINKS && count > MENU_SHARE * (sizes.get(sites[page]) ?? 0)),
  );
  return links.map((targets, from) => targets.filter((to) => !inMenu[to] || sites[to] !== sites[from]));
}

export function hubsAndAuthorities(catalogue: Catalogue, roots: CataloguedPage[]) {
  const entries = baseSet(catalogue, roots).flatMap((ordinal) => catalogue.entries[ordinal] ?? []);
  const positions = new Int32Array(catalogue.entries.length).fill(-1);
  for (const [position, { ordinal }] of entries.entries()) positions[ordinal] = position;
  const chosen = withoutMenus(
    entries.map(({ ordinal }) =>
      (catalogue.links[ordinal] ?? new Int32Array()).map((to) => positions[to] ?? -1).filter((to) => to >= 0),
    ),
    entries.map(({ site }) => site),
  );
  // Links between pages that are not results let the densest part of a site win, whatever was asked.
  const isRoot = new Set(roots.map(({ ordinal }) => positions[ordinal]));
  const links = chosen.map((targets, from) => (isRoot.has(from) ? targets : targets.filter((to) => isRoot.has(to))));
  const incoming = new Int32Array(entries.length);
  for (const targets of links) for (const to of targets) incoming[to] = (incoming[to] ?? 0) + 1;

  const best = (scores: Float64Array, linksOf: (at: number) => number | undefined): LinkScore[] =>
    entries
      .map(({ document }, at) => ({ versionId: document.versionId, score: scores[at] ?? 0, links: linksOf(at) ?? 0 }))
      .filter(({ score }) => score >= MIN_SCORE)
      .sort((one, other) => other.score - one.score)
      .slice(0, SHOWN);
  const { hubs, authorities } = hits(links);
  return {
    hubs: best(hubs, (at) => links[at]?.length),
    authorities: best(authorities, (at) => incoming[at]),
    pages: entries.length,
  };
}
