// Sorts a site's pages into the kinds of its model. It reads every address, and so runs in a thread.

import { groupBy } from '../extract/join.ts';
import { doubtOf, SHOWS_ROLE } from '../extract/site/doubts.ts';
import { modelOf } from '../extract/site/learn.ts';
import { kindAt, kindOfPage } from '../extract/site/learned-site.ts';
import { PatternLocator } from '../extract/site/observed-page.ts';
import { fits, variableStepsOf } from '../extract/site/pattern.ts';
import { CONTACT_RELATIONS, type Role } from '../model/decisions/said-role.ts';
import { addressOfPattern } from '../model/pages/pattern-address.ts';
import type { Observations, PageKind, SiteModel } from '../model/pages/site.ts';
import type { KindOfPages } from '../model/pages/site-reading.ts';
import type { StoredObservations } from '../store/pages/site-models.ts';

const EXAMPLES = 5;

export interface SiteKindsRequest {
  site: string;
  /** Missing for a site that has taught nothing, whose addresses have kinds all the same. */
  model: SiteModel | undefined;
  pages: StoredObservations[];
}

export interface SortedKind extends KindOfPages {
  versionIds: number[];
}

function roleOf({ said, role, relation, lists }: PageKind): Role {
  if (said) return { role: said.role, relation: said.relation };
  const named = [relation, ...Object.values(lists)].flatMap((one) => CONTACT_RELATIONS.filter((is) => is === one));
  return { role, relation: role === 'list' ? (named[0] ?? null) : null };
}

export function siteKinds({ site, model: learned, pages: stored }: SiteKindsRequest): SortedKind[] {
  const locator = new PatternLocator();
  const pages = stored.map(({ seen, ...page }) => ({
    ...page,
    ...locator.locate(page.url, page.url),
    observations: JSON.parse(seen) as Observations,
  }));
  const model = learned ?? modelOf(pages, []);
  const authors = pages.flatMap(({ url, observations }) =>
    (observations.people?.links ?? []).flatMap((link) => (link.isAuthor ? locator.locate(link.url, url) : [])),
  );
  const ofAuthors = new Set([...new Set(authors)].map(({ address }) => kindAt(model, address)));
  const byKind = groupBy(pages, ({ address, template }) => [
    String(model.kinds.indexOf(kindOfPage(model, address, template) as PageKind)),
  ]);
  const pagesAt = (at: number) => byKind.get(String(at)) ?? [];
  return model.kinds.flatMap((kind, at): SortedKind | [] => {
    const { pattern, said } = kind;
    const own = pagesAt(at);
    if (own.length === 0) return [];
    const role = roleOf(kind);
    const mayBeOwned = variableStepsOf(pattern).length > 0;
    const doubt = doubtOf(kind, own, { mayBeOwned, isLinkedByAuthors: ofAuthors.has(kind) });
    const shows = SHOWS_ROLE[doubt ?? role.role] ?? (() => 0);
    const within = model.kinds.filter(
      (_, other) => other !== at && pagesAt(other).some(({ steps }) => fits(steps, pattern)),
    );
    return {
      ...role,
      pattern,
      except: said?.except ?? within.map((other) => other.pattern),
      address: addressOfPattern(pattern, site),
      isSaid: said !== undefined,
      mayBeOwned,
      doubt: doubt && { role: doubt, relation: doubt === 'list' ? (role.relation ?? 'friends') : null },
      examples: own
        .toSorted((one, other) => shows(other) - shows(one) || one.versionId - other.versionId)
        .slice(0, EXAMPLES)
        .map(({ versionId, url }) => ({ versionId, url })),
      versionIds: own.map(({ versionId }) => versionId),
    };
  });
}
